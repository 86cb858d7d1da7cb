// Every right move of an exercise, at every step, so that judging a move needs no search.
import type { Answer } from '../computer/exact/answers.js';
import { type Move, type Point, parseMove, type Rules, type Side } from '../engine/index.js';
import type { MessageKey } from '../i18n/index.js';

export type { Answer };

export type Goal =
  /** A win in as many moves as the answers take, and no more. `byThreats` asks for a four or an open three at each. */
  | { readonly type: 'win'; readonly answers: readonly Answer[]; readonly byThreats: boolean }
  /** One move. Every other is proved to lose. */
  | { readonly type: 'defend'; readonly answers: readonly Answer[] };

export type LessonGoal =
  | Goal
  /** A point to be named and not played. The bans are hidden until it is. */
  | { readonly type: 'spot'; readonly answers: readonly Answer[]; readonly decoys: readonly Point[] }
  /** A colour to be chosen. `answers` has a line by which it wins. */
  | { readonly type: 'colour'; readonly side: Side; readonly answers: readonly Answer[] };

export interface Lesson {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  readonly goal: LessonGoal;
  /** Any four that wins will do, whatever else it makes. */
  readonly takesAnyFour?: boolean;
  /** Why the answer is right, where the board does not show that. */
  readonly moral?: MessageKey;
}

/** The first answer at each step, with the replies. */
export function lineOf([first]: readonly Answer[]): Move[] {
  if (!first) return [];
  return first.reply === null ? [first.move] : [first.move, first.reply, ...lineOf(first.next)];
}

/** As many of `played` as follow the answers, and the right moves after those. */
export function follow(
  answers: readonly Answer[],
  played: readonly Move[],
): { played: Move[]; answers: readonly Answer[] } {
  const answer = answers.find(({ move, reply }) => move === played[0] && reply === played[1]);
  if (!answer) return { played: [], answers };
  const rest = follow(answer.next, played.slice(2));
  return { played: [...played.slice(0, 2), ...rest.played], answers: rest.answers };
}

/** Reads a run of moves in a puzzle or a lesson. It throws a RangeError for text that is no move. */
export type ReadMoves = (text: string) => Move[];

/** Points in club notation, with or without spaces between them. */
export function clubPoints(size: number): ReadMoves {
  return (text) =>
    (text.match(/[a-z]?\d+/g) ?? []).map((name) => {
      const parsed = parseMove('club', size, name);
      if (!parsed.ok) throw new RangeError(`There is no ${name} on a board of ${size}`);
      return parsed.move;
    });
}

/** `g5c5(h5),c5g5(b5)`: commas part the answers. Each is a move and its reply, with the next answers in brackets. */
export function readAnswers(readMoves: ReadMoves, text: string): Answer[] {
  const open: Answer[][] = [[]];
  for (const [, moves, bracket] of text.matchAll(/([^,()]+)(\(?)|\)/g)) {
    if (!moves) {
      open.pop();
      continue;
    }
    const [move, reply = null] = readMoves(moves);
    const next: Answer[] = [];
    open[open.length - 1].push({ move, reply, next });
    if (bracket) open.push(next);
  }
  return open[0];
}
