// The private step-through replay of a finished game.
import { ButtonStyle } from 'discord.js';
import type { Mistake, Review } from '../../computer/index.js';
import { drawDiagram, moveName, type Overlay, sideSymbol } from '../../diagram/index.js';
import {
  type Button,
  button,
  disabledIf,
  emojiButton,
  type Message,
  notice,
  row,
  text,
} from '../../discord/components.js';
import { createPosition, type Move, PASS, sideOfMove } from '../../engine/index.js';
import type { Over } from '../../game/game.js';
import { positionOf } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { gameTitle, lookOf, playersLine, resultLine } from '../play/index.js';
import { IDS, type REPLAY_BUTTONS } from './ids.js';

const PROGRESS_CELLS = 10;
const MISTAKES_LISTED = 6;

export function exportButton(t: Translate, gameId: string): Button {
  return button(IDS.export.write({ gameId }), t('button.export'));
}

export function progressMessage(t: Translate, gameId: string, done: number, total: number): Message {
  const filled = Math.floor((PROGRESS_CELLS * done) / Math.max(total, 1));
  return notice(
    `${t('review.working')}\n${'▰'.repeat(filled)}${'▱'.repeat(PROGRESS_CELLS - filled)}`,
    exportButton(t, gameId),
  );
}

/** Where a replay opens: at the move that lost the game, else at the first missed win, else at the end. */
export function keyMoment(game: Over, { mistakes }: Review): number {
  const mistake = mistakes.findLast(({ kind }) => kind === 'losing-move') ?? mistakes.at(0);
  return mistake ? mistake.index + 1 : game.moves.length;
}

export async function replayMessage(
  t: Translate,
  original: Over,
  review: Review,
  played: number,
  mayAttach: boolean,
): Promise<Message> {
  const game = { ...original, marks: null };
  const { id: gameId, moves, setup } = game;
  const here = review.mistakes.filter((mistake) => mistake.index === played - 1);
  const { shown, overlay } = illustrate(moves.slice(0, played), here);
  const drawn = await drawDiagram(t, {
    position: createPosition(setup.rules, shown),
    look: lookOf(game),
    overlay,
    title: gameTitle(t, game),
    asPicture: setup.style === 'picture' && mayAttach,
  });
  const step = (emoji: string, name: (typeof REPLAY_BUTTONS)[number], target: number): Button => {
    const clamped = Math.min(Math.max(target, 0), moves.length);
    return disabledIf(
      clamped === played,
      emojiButton(IDS.replay.write({ gameId, played: clamped, button: name }), { name: emoji }),
    );
  };
  const nextMistake = review.mistakes.find((mistake) => mistake.index >= played) ?? review.mistakes.at(0);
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
        ...here.flatMap((mistake, index) => explain(t, game, index === 0 ? mistake : { ...mistake, better: null })),
        shown.length < played && `-# ${t('review.before')}`,
        played === moves.length && resultLine(t, game, positionOf(game)),
      ),
      ...drawn.components,
      row(
        step('⏮️', 'first', 0),
        step('◀️', 'back', played - 1),
        step('▶️', 'on', played + 1),
        step('⏭️', 'last', moves.length),
      ),
      row(
        nextMistake !== undefined &&
          nextMistake.index !== played - 1 &&
          button(
            IDS.replay.write({ gameId, played: nextMistake.index + 1, button: 'mark' }),
            t('button.next-mark'),
            ButtonStyle.Primary,
          ),
        exportButton(t, gameId),
      ),
      text(`-# ${summary(t, game, review)}`, `-# ${t(review.exact ? 'review.exact' : 'review.proved')}`),
    ],
  };
}

function moveValues(t: Translate, game: Over, index: number): { number: number; mark: string; move: string } {
  return {
    number: index + 1,
    mark: sideSymbol(lookOf(game), sideOfMove(index)),
    move: moveName(t, lookOf(game), game.moves[index]),
  };
}

/** A missed win is drawn from the position before the move, where its line begins. */
function illustrate(
  moves: readonly Move[],
  mistakes: readonly Mistake[],
): { shown: readonly Move[]; overlay: Overlay } {
  const mistake = mistakes.find(({ kind }) => kind === 'missed-win') ?? mistakes.at(0);
  if (!mistake) return { shown: moves, overlay: {} };
  const suggestion = mistake.better === null || mistake.better === PASS ? undefined : mistake.better;
  return {
    shown: mistake.kind === 'missed-win' ? moves.slice(0, -1) : moves,
    overlay: { variation: mistake.line, suggestion },
  };
}

function explain(t: Translate, game: Over, { kind, better, line }: Mistake): string[] {
  const sentences = [`**${t(`review.${kind}`)}**`];
  if (better !== null) sentences.push(t('review.better', { move: moveName(t, lookOf(game), better) }));
  const forced = line.map((move) => moveName(t, lookOf(game), move)).join(' → ');
  return [sentences.join(' '), ...(line.length > 0 ? [t(`review.line-${kind}`, { line: forced })] : [])];
}

function summary(t: Translate, game: Over, { mistakes }: Review): string {
  if (mistakes.length === 0) return t('review.no-marks');
  const listed = mistakes
    .slice(-MISTAKES_LISTED)
    .map(({ kind, index }) => t(`review.list-${kind}`, moveValues(t, game, index)));
  return [...(mistakes.length > MISTAKES_LISTED ? ['…'] : []), ...listed].join(' · ');
}
