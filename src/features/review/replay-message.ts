// The private step-through replay of a finished game.
import { ButtonStyle } from 'discord.js';
import { SIMPLE_PLIES } from '../../computer/coach/blame.js';
import type { Mistake, Review } from '../../computer/index.js';
import { lengthOf } from '../../computer/search/contract.js';
import { type BoardScreen, lineText, moveName, type Overlay, sideSymbol } from '../../diagram/index.js';
import { button, type Line, type Row, row } from '../../discord/components.js';
import { stepper } from '../../discord/pager.js';
import { createPosition, type Move, PASS, sideOfMove } from '../../engine/index.js';
import type { Translate } from '../../i18n/index.js';
import {
  advice,
  allowsLine,
  claimOf,
  headline,
  inReadingOrder,
  isTurningPoint,
  movesBeforeLine,
  shapeSentence,
} from './explanation.js';
import { toAskAbout } from './guess-verdict.js';
import type { Replayed } from './replayed.js';

const MISTAKES_LISTED = 4;
const FIFTH_MOVE = 5;
/** Each page of a long line repeats the previous page's last move, so that it begins with a move of the winner's. */
const LINE_STEP = SIMPLE_PLIES - 1;

export interface Page {
  /** The review, or the key of the message that says why there is none yet. */
  readonly review:
    | Review
    | 'review.working'
    | 'review.put-off'
    | 'notice.no-computer'
    | 'review.withheld'
    | 'refusal.no-coach';
  /** Unless given, the replay opens at its first mistake in reading order, or else at the end. */
  readonly played?: number;
  /** How many moves of the mistake's line are already on the board. Unless given, a loser is asked before they are told. */
  readonly lineFrom?: number;
  /** The verdict on the guess that led here. */
  readonly remark?: string;
}

/** The move that is shown, and its mistakes. */
interface ShownMove {
  readonly played: number;
  /** All of the game's mistakes, in reading order. */
  readonly mistakes: readonly Mistake[];
  /** The mistakes of the move just played. The first is the one that is drawn. */
  readonly here: readonly Mistake[];
  readonly lineFrom: number;
  /** The mistake whose better move is kept back. */
  readonly asked?: Mistake;
}

export function replayScreen(t: Translate, game: Replayed, page: Page): BoardScreen {
  const { rules, moves, setupStones, look, style, title } = game;
  const { review } = page;
  const place = placeIn(game, page);
  const { played, here, lineFrom, asked } = place;
  const { shown, overlay } = illustrate(game, place);
  const findings =
    typeof review === 'string'
      ? []
      : [...summary(t, game, place.mistakes, review.exact), `-# ${t(review.exact ? 'review.exact' : 'review.proved')}`];
  return {
    t,
    position: createPosition(rules, shown),
    look,
    overlay: { ...overlay, setupStones },
    style,
    title,
    heading: [`**${t('review.title', { game: title })}**`, ...game.heading, ...findings].join('\n'),
    state: [
      page.remark ?? false,
      placeLine(t, game, played),
      ...(asked ? [`${headlines(t, game, here)} ${t('guess.ask')}`] : here.length > 0 ? explain(t, game, place) : []),
      lineFrom > 0
        ? `-# ${t('review.line-begun', { moves: lineFrom })}`
        : shown.length < played && `-# ${t('review.before')}`,
      played === moves.length && game.result,
      typeof review === 'string' && `*${t(review)}*`,
    ],
    // The buttons that come and go are above the arrows, so that the arrows do not shift on screen.
    controls: [
      ...(asked ? [guessRow(t, game, asked)] : mistakeRows(t, game, place)),
      stepper({ first: setupStones, at: played, last: moves.length }, game.replayId),
      row(...game.buttons(played, asked ? undefined : here.at(0))),
    ],
  };
}

type Moves = Pick<Replayed, 'moves' | 'setupStones' | 'look'>;

/** Where in a record the board is. */
export function placeLine(t: Translate, game: Moves, played: number): string {
  const total = game.moves.length - game.setupStones;
  return played > game.setupStones
    ? t('review.move', { ...moveValues(t, game, played - 1), total })
    : t('review.start');
}

/** How many moves are played on the page that shows a mistake. */
function pageOf({ moves }: Replayed, { index }: Mistake): number {
  return Math.min(index + 1, moves.length);
}

function placeIn(game: Replayed, page: Page): ShownMove {
  const { review, lineFrom = 0 } = page;
  const mistakes = typeof review === 'string' ? [] : inReadingOrder(review);
  const opensAt = mistakes.length > 0 ? pageOf(game, mistakes[0]) : game.moves.length;
  const played = Math.min(Math.max(page.played ?? opensAt, game.setupStones), game.moves.length);
  const here = mistakes.filter((mistake) => pageOf(game, mistake) === played);
  const isInLine = lineFrom > 0 && lineFrom < (here.at(0)?.line.length ?? 0);
  const asked = page.lineFrom === undefined ? toAskAbout(here, game.guessing?.side) : undefined;
  return { played, mistakes, here, lineFrom: isInLine ? lineFrom : 0, asked };
}

function illustrate(
  game: Replayed,
  { played, here: [mistake], lineFrom, asked }: ShownMove,
): { shown: readonly Move[]; overlay: Overlay } {
  if (asked) return { shown: game.moves.slice(0, asked.index), overlay: {} };
  if (!mistake) {
    const offers = played === FIFTH_MOVE ? game.fifths?.filter((point) => point !== game.moves[played - 1]) : [];
    return { shown: game.moves.slice(0, played), overlay: { offers } };
  }
  const { better, line } = mistake;
  return {
    shown: [...movesBeforeLine(game, mistake), ...line.slice(0, lineFrom)],
    overlay: {
      variation: line.slice(lineFrom, lineFrom + SIMPLE_PLIES),
      suggestion: better === null || better === PASS || lineFrom > 0 ? undefined : better,
    },
  };
}

function moveValues(t: Translate, game: Moves, index: number): { number: number; mark: string; move: string } {
  return {
    number: index + 1 - game.setupStones,
    mark: sideSymbol(game.look, sideOfMove(index)),
    move: moveName(t, game.look, game.moves[index]),
  };
}

function headlines(t: Translate, game: Replayed, mistakes: readonly Mistake[]): string {
  // A mark in a headline is bold already, and bold does not nest.
  return mistakes.map((each) => `**${headline(t, game, each).replaceAll('**', '')}**`).join(' ');
}

function guessRow(t: Translate, game: Replayed, mistake: Mistake): Row {
  return row(
    game.guessing !== undefined &&
      button(game.guessing.buttonId(mistake.index), t('button.guess'), ButtonStyle.Primary),
    button(game.lineId(pageOf(game, mistake), 0), t('button.show-answer')),
  );
}

function explain(t: Translate, game: Replayed, { here, lineFrom }: ShownMove): Line[] {
  const [mistake] = here;
  const { kind, line } = mistake;
  const forced = lineText(t, game.look, line, SIMPLE_PLIES, lineFrom);
  const atEnd = line.length % 2 === 1 ? 'at-end' : 'any-defence';
  const lineKey = allowsLine(mistake) ? 'losing-move' : kind === 'missed-win' ? kind : atEnd;
  const hadWin = here.some((each) => each.kind === 'missed-win');
  return [
    [headlines(t, game, here), shapeSentence(t, game, mistake)].filter(Boolean).join(' '),
    line.length > 0 && t(`review.line-${lineKey}`, { line: forced }),
    advice(t, game, mistake, hadWin),
  ];
}

function mistakeRows(t: Translate, game: Replayed, { played, mistakes, here, lineFrom }: ShownMove): Row[] {
  const marked = [...new Set(mistakes.map((mistake) => pageOf(game, mistake)))];
  const next = marked[(marked.indexOf(played) + 1) % marked.length];
  const goesOn = lineFrom + SIMPLE_PLIES < (here.at(0)?.line.length ?? 0);
  const buttons = row(
    (goesOn || lineFrom > 0) &&
      button(
        game.lineId(played, goesOn ? lineFrom + LINE_STEP : 0),
        t(goesOn ? 'button.line-on' : 'button.line-again'),
      ),
    marked.length > 0 && next !== played && button(game.replayId(next, 'mark'), t('button.next-mark')),
  );
  return buttons.components.length > 0 ? [buttons] : [];
}

/** The turning point is always listed, however many simpler mistakes there are. */
function summary(t: Translate, game: Replayed, mistakes: readonly Mistake[], exact: boolean): string[] {
  const turningPoint = mistakes.find(isTurningPoint);
  const ranked = [...(turningPoint ? [turningPoint] : []), ...mistakes];
  const oneAMove = ranked.filter(({ index }, place) => place === ranked.findIndex((each) => each.index === index));
  const listed = oneAMove
    .slice(0, MISTAKES_LISTED)
    .sort((a, b) => a.index - b.index)
    .map((mistake) => {
      const claim = claimOf(game, mistake);
      if (!claim) return headline(t, game, mistake);
      return t(`review.list-${claim}`, { ...moveValues(t, game, mistake.index), moves: lengthOf(mistake.line) });
    });
  const list = [...listed, ...(oneAMove.length > MISTAKES_LISTED ? ['…'] : [])].join(' · ');
  const isUndecided = game.winner && !turningPoint;
  const remark = isUndecided ? t(exact ? 'review.end-drawn' : 'review.end-open') : list === '' && t('review.no-marks');
  return [remark, list].filter(Boolean).map((line) => `-# ${line}`);
}
