import { BOARD_IDS } from '../../../boards/ids.js';
import { mayPass } from '../../../boards/screens/controls.js';
import { leadingLanguage } from '../../../boards/screens/languages.js';
import { stepButtons } from '../../../boards/screens/opening-controls.js';
import { turnLines } from '../../../boards/screens/status.js';
import { turnIdsOf } from '../../../boards/turn-ids.js';
import { button, type Message, row, rows, text } from '../../../discord/components.js';
import { type Game, turnNumber } from '../../../game/game.js';
import { isAgainstComputer, kindOf, seatOf, seatToAct } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';
import { PLAY_IDS } from '../ids.js';

/**
 * Every action, since an offer hides the control row and an opponent may have no slash commands. Pass and Resign begin
 * their rows, where the prompt that replaces this menu has its harmless button. A player who cannot read the board is
 * told here whose turn it is.
 */
export function moreMenu(t: Translate, game: Game, userId: string, confirmsMoves: boolean): Message {
  const [gameId, turn] = [game.id, turnNumber(game)];
  const { rated, controls, kind } = game.setup;
  const toggle = button(
    PLAY_IDS.confirmMoves.write({ isOn: !confirmsMoves }),
    t(confirmsMoves ? 'button.confirm-off' : 'button.confirm-on'),
  );
  const isHidden = game.phase === 'playing' && game.offer && seatOf(game, userId) === seatToAct(game);
  const ofStep = isHidden ? stepButtons(t, game) : [];
  return {
    components: [
      text(...(game.phase === 'playing' && leadingLanguage(game) !== t ? turnLines(t, game, t) : []), t('more.title')),
      ...rows(ofStep),
      row(
        mayPass(game) && button(turnIdsOf(game).pass.write({ gameId, turn }), t('button.pass')),
        game.policy.allowsHelp && button(BOARD_IDS.undo.write({ gameId, turn }), t('button.undo')),
        isAgainstComputer(game)
          ? kindOf(game).computer !== undefined && button(BOARD_IDS.hint.write({ gameId, turn }), t('button.hint'))
          : button(BOARD_IDS.draw.write({ gameId, turn }), t('button.draw')),
      ),
      row(
        button(BOARD_IDS.resign.write({ gameId, turn }), t('button.resign')),
        button(BOARD_IDS.board.write({ gameId }), t('button.board')),
        button(PLAY_IDS.help.write({ kind }), t('button.help')),
      ),
      ...(rated && controls === 'window' ? [row(toggle)] : []),
    ],
  };
}
