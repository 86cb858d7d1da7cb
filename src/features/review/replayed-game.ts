import { ButtonStyle } from 'discord.js';
import { gameTitle, lookOf } from '../../boards/screens/names.js';
import { courseLines, openingTitle } from '../../boards/screens/opening.js';
import { playersLine, resultLine } from '../../boards/screens/status.js';
import { type Button, button } from '../../discord/components.js';
import { courseOf } from '../../engine/index.js';
import type { Over } from '../../game/game.js';
import { retryPoint } from '../../game/retry.js';
import { fixedMoves, kindOf, positionOf, scoreOf, seatOf, sideOfSeat } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { LINKS } from '../links.js';
import { guessIdOf, IDS } from './ids.js';
import type { Replayed } from './replayed.js';

export function replayedGame(t: Translate, original: Over, viewerId: string): Replayed {
  const game = { ...original, marks: null };
  const { id: gameId, moves, setup } = game;
  const seat = seatOf(game, viewerId);
  const isLoser = seat !== null && scoreOf(game, seat) === 0;
  const opening = [openingTitle(t, setup, moves), ...courseLines(t, game)].filter(Boolean);
  return {
    table: 'games',
    id: gameId,
    kind: setup.kind,
    rules: setup.rules,
    moves,
    setupStones: setup.setupStones ?? 0,
    fixed: fixedMoves(game),
    fifths: courseOf(game.choices).offered,
    look: lookOf(game),
    style: setup.style === 'picture' ? 'picture' : 'text',
    title: gameTitle(t, game),
    heading: [playersLine(t, game), ...opening.map((line) => `-# ${line}`)],
    result: resultLine(t, game, positionOf(game)),
    ...endingOf(game),
    guessing: isLoser
      ? { side: sideOfSeat(game, seat), buttonId: (index) => IDS.guess.write({ id: guessIdOf(gameId, index) }) }
      : undefined,
    replayId: (played, name) => IDS.replay.write({ gameId, played, button: name }),
    lineId: (played, lineFrom) => IDS.line.write({ gameId, played, lineFrom }),
    buttons(played, mistake) {
      const kept = isLoser ? retryPoint(game, seat, played) : null;
      const retry = (count: number): Button => {
        const suggested = mistake?.index === count ? mistake.better : null;
        const label = t('button.retry', { number: count + 1 - (setup.setupStones ?? 0) });
        return button(
          LINKS.retry.write({ finishedId: gameId, played: count, suggested }),
          label,
          mistake ? ButtonStyle.Primary : undefined,
        );
      };
      return [
        ...(kept === null ? [] : [retry(kept)]),
        ...(kindOf(game).computer ? [button(LINKS.explore.write({ gameId, played }), t('button.explore'))] : []),
        button(IDS.export.write({ gameId }), t('button.export')),
      ];
    },
  };
}

function endingOf(game: Over): Pick<Replayed, 'winner' | 'stoppedBy'> {
  const { outcome } = game;
  if (outcome.type === 'abort') return {};
  const { reason } = outcome;
  const isStopped = reason === 'resignation' || reason === 'time' || reason === 'agreement';
  return {
    winner: outcome.type === 'win' ? sideOfSeat(game, outcome.winner) : null,
    stoppedBy: isStopped ? reason : reason === 'forfeit' ? 'time' : undefined,
  };
}
