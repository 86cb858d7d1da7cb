// The private step-through replay of a finished game, and its export.
import { ButtonStyle, ComponentType } from 'discord.js';
import type { Mark, Review } from '../computer/index.js';
import { createPosition, formatMove, type Move, PASS, type Side, sideOfMove } from '../engine/index.js';
import { type GameRecord, toPsq, toSgf } from '../engine/records.js';
import { ERASED, type Game, notationOf, type Outcome, seatOfSide, sideOfSeat } from '../game/game.js';
import type { Translate } from '../i18n/index.js';
import {
  type Button,
  button,
  codeBlock,
  disabledIf,
  emojiButton,
  type Message,
  notice,
  row,
  text,
} from './components.js';
import { diagram, type Overlay } from './diagram.js';
import { componentId } from './ids.js';
import { playersLine, resultLine } from './status.js';
import { gameTitle, moveName, sideSymbol } from './words.js';

const PROGRESS_CELLS = 10;
const MARKS_LISTED = 6;

export function progressMessage(t: Translate, done: number, total: number): Message {
  const filled = Math.floor((PROGRESS_CELLS * done) / Math.max(total, 1));
  return notice(`${t('review.working')}\n${'▰'.repeat(filled)}${'▱'.repeat(PROGRESS_CELLS - filled)}`);
}

/** Where a replay opens: at the move that lost the game, else at the first missed win, else at the end. */
export function keyMoment(game: Game, { marks }: Review): number {
  const mark = marks.findLast(({ kind }) => kind === 'losing-move') ?? marks.at(0);
  return mark ? mark.index + 1 : game.moves.length;
}

export async function replayMessage(
  t: Translate,
  original: Game,
  review: Review,
  played: number,
  mayAttach: boolean,
): Promise<Message> {
  const game = { ...original, marks: null };
  const { id, moves, outcome } = game;
  const here = review.marks.filter((mark) => mark.index === played - 1);
  const { shown, overlay } = illustrate(moves.slice(0, played), here);
  const drawn = await diagram(t, game, createPosition(game.setup.rules, shown), overlay, mayAttach);
  const step = (emoji: string, name: string, target: number): Button => {
    const clamped = Math.min(Math.max(target, 0), moves.length);
    return disabledIf(clamped === played, emojiButton(componentId('replay', id, clamped, name), { name: emoji }));
  };
  const nextMark = review.marks.find((mark) => mark.index >= played) ?? review.marks.at(0);
  return {
    files: drawn.files,
    components: [
      text(
        `**${t('review.title', { game: gameTitle(t, game) })}**`,
        playersLine(t, game),
        played === 0
          ? t('review.start')
          : t('review.move', { ...moveValues(t, game, played - 1), total: moves.length }),
        // A move that both missed a win and lost has one better move, which is named once.
        ...here.flatMap((mark, index) => explain(t, game, index === 0 ? mark : { ...mark, better: null })),
        shown.length < played && `-# ${t('review.before')}`,
        played === moves.length && outcome && resultLine(t, game, outcome),
      ),
      ...drawn.components,
      row(
        step('⏮️', 'first', 0),
        step('◀️', 'back', played - 1),
        step('▶️', 'on', played + 1),
        step('⏭️', 'last', moves.length),
      ),
      row(
        nextMark !== undefined &&
          nextMark.index !== played - 1 &&
          button(componentId('replay', id, nextMark.index + 1, 'mark'), t('button.next-mark'), ButtonStyle.Primary),
        button(componentId('export', id), t('button.export')),
      ),
      text(`-# ${summary(t, game, review)}`, `-# ${t(review.exact ? 'review.exact' : 'review.proved')}`),
    ],
  };
}

function moveValues(t: Translate, game: Game, index: number): { number: number; mark: string; move: string } {
  return { number: index + 1, mark: sideSymbol(game, sideOfMove(index)), move: moveName(t, game, game.moves[index]) };
}

/** A missed win is drawn from the position before the move, where its line begins. */
function illustrate(moves: readonly Move[], marks: readonly Mark[]): { shown: readonly Move[]; overlay: Overlay } {
  const mark = marks.find(({ kind }) => kind === 'missed-win') ?? marks.at(0);
  if (!mark) return { shown: moves, overlay: {} };
  const suggestion = mark.better === null || mark.better === PASS ? undefined : mark.better;
  return {
    shown: mark.kind === 'missed-win' ? moves.slice(0, -1) : moves,
    overlay: { variation: mark.line, suggestion },
  };
}

function explain(t: Translate, game: Game, { kind, better, line }: Mark): string[] {
  const sentences = [`**${t(`review.${kind}`)}**`];
  if (better !== null) sentences.push(t('review.better', { move: moveName(t, game, better) }));
  const forced = line.map((move) => moveName(t, game, move)).join(' → ');
  return [sentences.join(' '), ...(line.length > 0 ? [t(`review.line-${kind}`, { line: forced })] : [])];
}

function summary(t: Translate, game: Game, { marks }: Review): string {
  if (marks.length === 0) return t('review.no-marks');
  const listed = marks
    .slice(-MARKS_LISTED)
    .map(({ kind, index }) => t(`review.list-${kind}`, moveValues(t, game, index)));
  return [...(marks.length > MARKS_LISTED ? ['…'] : []), ...listed].join(' · ');
}

function endingOf(outcome: Outcome | null): GameRecord['by'] {
  if (!outcome || outcome.type === 'abort') return 'void';
  if (outcome.type === 'draw' || outcome.reason === 'line') return 'play';
  return outcome.reason === 'resignation' || outcome.reason === 'time' ? outcome.reason : 'forfeit';
}

/** No names are stored, so a member appears in the files by id. */
function recordOf(game: Game): GameRecord {
  const { setup, outcome } = game;
  const nameOf = (side: Side): string => {
    const seat = seatOfSide(game, side);
    if (setup.level && seat === 1) return `In a Row (${setup.level})`;
    return game.players[seat] === ERASED ? 'Unknown' : `Discord ${game.players[seat]}`;
  };
  return {
    rules: setup.rules,
    moves: game.moves,
    names: { x: nameOf('x'), o: nameOf('o') },
    endedAt: game.endedAt ?? game.turnBeganAt,
    winner: outcome?.type === 'win' ? sideOfSeat(game, outcome.winner) : null,
    by: endingOf(outcome),
  };
}

export function exportMessage(t: Translate, game: Game, mayAttach: boolean): Message {
  const list = game.moves.map((move) => formatMove(notationOf(game), game.setup.rules.size, move)).join(' ');
  const moves = text(`**${gameTitle(t, game)}**`, list ? codeBlock(list) : t('review.start'));
  if (!mayAttach) return { components: [moves, text(`-# ${t('export.no-files')}`)] };
  const record = recordOf(game);
  const files = [
    { name: `game-${game.id}.sgf`, data: Buffer.from(toSgf(record)) },
    // Piskvork reads every file as five in a row.
    ...(game.setup.rules.line === 5 ? [{ name: `game-${game.id}.psq`, data: Buffer.from(toPsq(record)) }] : []),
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
