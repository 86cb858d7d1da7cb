// The private step-through replay of a finished game.
import { ButtonStyle } from 'discord.js';
import { SIMPLE_PLIES } from '../../computer/blame.js';
import type { Mistake, Review } from '../../computer/index.js';
import { drawDiagram, moveName, type Overlay, sideSymbol } from '../../diagram/index.js';
import {
  type Button,
  button,
  disabledIf,
  emojiButton,
  type Message,
  type Row,
  row,
  text,
} from '../../discord/components.js';
import { createPosition, type Move, PASS, sideOfMove } from '../../engine/index.js';
import type { Over } from '../../game/game.js';
import { retryPoint } from '../../game/retry.js';
import { positionOf, seatOf } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { gameTitle, lookOf, playersLine, RETRY_ID, resultLine } from '../play/index.js';
import { scoreOf } from '../ratings/index.js';
import { inReadingOrder, movesBeforeLine, shapeSentence } from './explanation.js';
import { IDS, type REPLAY_BUTTONS } from './ids.js';

const MISTAKES_LISTED = 4;
/** A page of a line repeats the last one's final move, so that each begins with the winner's. */
const LINE_STEP = SIMPLE_PLIES - 1;

export interface Page {
  /** Or else the message that says why there is none yet. */
  readonly review: Review | 'review.working' | 'review.put-off';
  /** Unless given, the replay opens at its first mistake in reading order, or else at the end. */
  readonly played?: number;
  /** How many moves of the mistake's line are already on the board. */
  readonly lineFrom?: number;
  readonly readerId: string;
  readonly mayAttach: boolean;
}

/** Where the reader is. */
interface Place {
  readonly played: number;
  /** All of the game's, in reading order. */
  readonly mistakes: readonly Mistake[];
  /** Those of the move just played. The first is the one that is drawn. */
  readonly here: readonly Mistake[];
  readonly lineFrom: number;
}

export async function replayMessage(t: Translate, original: Over, page: Page): Promise<Message> {
  const game = { ...original, marks: null };
  const { moves, setup } = game;
  const place = placeIn(game, page);
  const { played, here, lineFrom } = place;
  const { shown, overlay } = illustrate(game, place);
  const drawn = await drawDiagram(t, {
    position: createPosition(setup.rules, shown),
    look: lookOf(game),
    overlay,
    title: gameTitle(t, game),
    asPicture: setup.style === 'picture' && page.mayAttach,
  });
  const { review } = page;
  return {
    files: drawn.files,
    components: [
      text(
        `**${t('review.title', { game: gameTitle(t, game) })}**`,
        playersLine(t, game),
        ...(typeof review === 'string'
          ? []
          : [...summary(t, game, place.mistakes), `-# ${t(review.exact ? 'review.exact' : 'review.proved')}`]),
      ),
      ...drawn.components,
      text(
        played === 0
          ? t('review.start')
          : t('review.move', { ...moveValues(t, game, played - 1), total: moves.length }),
        ...(here.length > 0 ? explain(t, game, place) : []),
        lineFrom > 0
          ? `-# ${t('review.line-begun', { moves: lineFrom })}`
          : shown.length < played && `-# ${t('review.before')}`,
        played === moves.length && resultLine(t, game, positionOf(game)),
        typeof review === 'string' && `*${t(review)}*`,
      ),
      // What comes and goes is above the arrows, so that they stay under the thumb.
      ...studyRows(t, game, place),
      stepRow(game, played),
      lastRow(t, game, played, page.readerId),
    ],
  };
}

function placeIn(game: Over, { review, played: asked, lineFrom = 0 }: Page): Place {
  const mistakes = typeof review === 'string' ? [] : inReadingOrder(review);
  const played = Math.min(
    Math.max(asked ?? (mistakes.length > 0 ? mistakes[0].index + 1 : Number.POSITIVE_INFINITY), 0),
    game.moves.length,
  );
  const here = mistakes.filter(({ index }) => index === played - 1);
  const isInLine = lineFrom > 0 && lineFrom < (here.at(0)?.line.length ?? 0);
  return { played, mistakes, here, lineFrom: isInLine ? lineFrom : 0 };
}

function illustrate(
  game: Over,
  { played, here: [mistake], lineFrom }: Place,
): { shown: readonly Move[]; overlay: Overlay } {
  if (!mistake) return { shown: game.moves.slice(0, played), overlay: {} };
  const { better, line } = mistake;
  return {
    shown: [...movesBeforeLine(game, mistake), ...line.slice(0, lineFrom)],
    overlay: {
      variation: line.slice(lineFrom, lineFrom + SIMPLE_PLIES),
      suggestion: better === PASS || lineFrom > 0 ? undefined : better,
    },
  };
}

function moveValues(t: Translate, game: Over, index: number): { number: number; mark: string; move: string } {
  return {
    number: index + 1,
    mark: sideSymbol(lookOf(game), sideOfMove(index)),
    move: moveName(t, lookOf(game), game.moves[index]),
  };
}

function explain(t: Translate, game: Over, { here, lineFrom }: Place): (string | false)[] {
  const [mistake] = here;
  const { kind, better, line } = mistake;
  const name = (move: Move): string => moveName(t, lookOf(game), move);
  const part = line.slice(lineFrom, lineFrom + SIMPLE_PLIES).map(name);
  const forced = [...(lineFrom > 0 ? ['…'] : []), ...part, ...(lineFrom + SIMPLE_PLIES < line.length ? ['…'] : [])];
  return [
    [...here.map((each) => `**${t(`review.${each.kind}`)}**`), shapeSentence(t, game, mistake)]
      .filter(Boolean)
      .join(' '),
    t(kind === 'quick-loss' ? 'review.longer' : 'review.better', { move: name(better) }),
    line.length > 0 &&
      t(kind === 'missed-win' ? 'review.line-missed-win' : 'review.line-losing-move', { line: forced.join(' → ') }),
  ];
}

function stepRow({ id: gameId, moves }: Over, played: number): Row {
  const step = (emoji: string, name: (typeof REPLAY_BUTTONS)[number], target: number): Button => {
    const clamped = Math.min(Math.max(target, 0), moves.length);
    return disabledIf(
      clamped === played,
      emojiButton(IDS.replay.write({ gameId, played: clamped, button: name }), { name: emoji }),
    );
  };
  return row(
    step('⏮️', 'first', 0),
    step('◀️', 'back', played - 1),
    step('▶️', 'on', played + 1),
    step('⏭️', 'last', moves.length),
  );
}

function studyRows(t: Translate, game: Over, { played, mistakes, here, lineFrom }: Place): Row[] {
  const gameId = game.id;
  const marked = [...new Set(mistakes.map(({ index }) => index + 1))];
  const next = marked[(marked.indexOf(played) + 1) % marked.length];
  const goesOn = lineFrom + SIMPLE_PLIES < (here.at(0)?.line.length ?? 0);
  const study = row(
    (goesOn || lineFrom > 0) &&
      button(
        IDS.line.write({ gameId, played, lineFrom: goesOn ? lineFrom + LINE_STEP : 0 }),
        t(goesOn ? 'button.line-on' : 'button.line-again'),
      ),
    marked.length > 0 &&
      next !== played &&
      button(IDS.replay.write({ gameId, played: next, button: 'mark' }), t('button.next-mark')),
  );
  return study.components.length > 0 ? [study] : [];
}

function lastRow(t: Translate, game: Over, played: number, readerId: string): Row {
  const gameId = game.id;
  const seat = seatOf(game, readerId);
  const kept = seat !== null && scoreOf(game, seat) === 0 ? retryPoint(game, seat, played) : null;
  return row(
    kept !== null &&
      button(
        RETRY_ID.write({ finishedId: gameId, played: kept }),
        t('button.retry', { number: kept + 1 }),
        ButtonStyle.Primary,
      ),
    button(IDS.export.write({ gameId }), t('button.export')),
  );
}

function summary(t: Translate, game: Over, mistakes: readonly Mistake[]): string[] {
  if (mistakes.length === 0) return [`-# ${t('review.no-marks')}`];
  const listed = mistakes
    .slice(0, MISTAKES_LISTED)
    .map(({ kind, index }) => t(`review.list-${kind}`, moveValues(t, game, index)));
  const isUnexplained = game.outcome.type === 'win' && mistakes[0].kind === 'missed-win';
  return [
    ...(isUnexplained ? [`-# ${t('review.no-blame')}`] : []),
    `-# ${[...listed, ...(mistakes.length > MISTAKES_LISTED ? ['…'] : [])].join(' · ')}`,
  ];
}
