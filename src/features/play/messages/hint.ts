import { ButtonStyle } from 'discord.js';
import { BOARD_IDS } from '../../../boards/ids.js';
import { gameTitle, lookOf, tacticName } from '../../../boards/screens/names.js';
import { keyIdsOf, turnIdsOf } from '../../../boards/turn-ids.js';
import type { Hint } from '../../../computer/index.js';
import { type BoardScreen, moveName, placeButton } from '../../../diagram/index.js';
import { button, row } from '../../../discord/components.js';
import { PASS } from '../../../engine/index.js';
import type { Playing } from '../../../game/game.js';
import { positionOf } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';

export function hintScreen(t: Translate, game: Playing, hint: Hint): BoardScreen {
  const { move, wayBack } = hint;
  const on = { gameId: game.id, turn: game.turn.number };
  const look = lookOf({ ...game, setup: { ...game.setup, style: 'text' } });
  const goBack =
    wayBack !== null &&
    button(
      BOARD_IDS.rewind.write({ ...on, played: wayBack.played, suggested: wayBack.move }),
      t('button.go-back', { number: numberOf(game, wayBack) }),
      ButtonStyle.Primary,
    );
  const playId = move === PASS ? turnIdsOf(game).pass.write(on) : keyIdsOf(game).move(move);
  return {
    t,
    position: positionOf(game),
    look,
    overlay: move === PASS ? {} : { suggestion: move },
    style: game.setup.style === 'picture' ? 'picture' : 'text',
    title: gameTitle(t, game),
    state: [advice(t, game, hint, moveName(t, look, move))],
    controls: [row(goBack, placeButton(t, look, move, playId, goBack ? ButtonStyle.Secondary : ButtonStyle.Success))],
  };
}

/** Stones that were set up are not counted as moves. */
function numberOf({ setup }: Playing, { played }: { played: number }): number {
  return played + 1 - (setup.setupStones ?? 0);
}

function advice(t: Translate, game: Playing, hint: Hint, move: string): string {
  const { reason, winnersMoves, makes, blocks, wayBack } = hint;
  const { rules } = game.setup;
  if (reason === 'wins') return t('hint.wins', { move });
  // What a move makes is beside the point if the opponent wins straight after it.
  const isTooLate = reason === 'lost' && winnersMoves === 1;
  const shapes = [
    ...(blocks ? [t('hint.blocks', { shape: tacticName(t, rules, blocks) })] : []),
    ...(makes && !isTooLate ? [t('hint.makes', { shape: tacticName(t, rules, makes) })] : []),
  ];
  const length = winnersMoves
    ? [t(reason === 'lost' ? 'hint.length-lost' : 'hint.length', { moves: winnersMoves })]
    : [];
  if (reason === 'lost') {
    const key = winnersMoves ? 'hint.way-back-exact' : 'hint.way-back';
    const chance = wayBack ? [t(key, { number: numberOf(game, wayBack) })] : [];
    return `${[t('hint.lost'), ...length, ...chance].join(' ')}\n${[t('hint.play-on', { move }), ...shapes].join(' ')}`;
  }
  const goesWithoutSaying = (reason === 'best' && shapes.length > 0) || (reason === 'blocks-threat' && blocks);
  return [t('hint.play', { move }), ...shapes, ...(goesWithoutSaying ? [] : [t(`hint.${reason}`)]), ...length].join(
    ' ',
  );
}
