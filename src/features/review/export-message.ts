// A finished game as a list of moves and as files for other programs.
import { ComponentType } from 'discord.js';
import { type Message, text } from '../../discord/components.js';
import { codeBlock } from '../../discord/formatting.js';
import { formatMove, type GameRecord, PASS, type Side, toPsq, toSgf } from '../../engine/index.js';
import type { Outcome, Over } from '../../game/game.js';
import { kindOf, seatOfSide, sideOfSeat } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { gameTitle } from '../play/index.js';

function endingOf(outcome: Outcome): GameRecord['by'] {
  if (outcome.type === 'abort') return 'void';
  if (outcome.type === 'draw' || outcome.reason === 'line') return 'play';
  return outcome.reason === 'resignation' || outcome.reason === 'time' ? outcome.reason : 'forfeit';
}

/** No names are stored, so a member appears in the files by id. */
function recordOf(game: Over): GameRecord {
  const { setup, outcome } = game;
  const nameOf = (side: Side): string => {
    const player = game.players[seatOfSide(game, side)];
    if (player.type === 'computer') return `In a Row (${player.level})`;
    return player.type === 'erased' ? 'Unknown' : `Discord ${player.id}`;
  };
  return {
    rules: setup.rules,
    moves: game.moves,
    names: { x: nameOf('x'), o: nameOf('o') },
    endedAt: game.endedAt,
    winner: outcome.type === 'win' ? sideOfSeat(game, outcome.winner) : null,
    by: endingOf(outcome),
  };
}

export function exportMessage(t: Translate, game: Over, mayAttach: boolean): Message {
  const list = game.moves.map((move) => formatMove(kindOf(game).notation, game.setup.rules.size, move)).join(' ');
  const moves = text(`**${gameTitle(t, game)}**`, list ? codeBlock(list) : t('review.start'));
  if (!mayAttach) return { components: [moves, text(`-# ${t('export.no-files')}`)] };
  const record = recordOf(game);
  const files = [
    { name: `game-${game.id}.sgf`, type: 'application/x-go-sgf', data: Buffer.from(toSgf(record)) },
    // Piskvork reads every file as five in a row.
    ...(game.setup.rules.line === 5
      ? [{ name: `game-${game.id}.psq`, type: 'application/octet-stream', data: Buffer.from(toPsq(record)) }]
      : []),
  ];
  return {
    files,
    components: [
      moves,
      ...files.map(({ name }) => ({ type: ComponentType.File, file: { url: `attachment://${name}` } }) as const),
      ...(game.moves.includes(PASS) ? [text(`-# ${t('export.psq-pass')}`)] : []),
    ],
  };
}
