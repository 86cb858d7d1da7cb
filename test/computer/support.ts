import { searcherFor } from '../../bench/computer/searcher.js';
import { chooseMove } from '../../src/computer/levels/choose.js';
import type { Level } from '../../src/computer/levels/levels.js';
import { afterMove } from '../../src/computer/search/contract.js';
import type { Random } from '../../src/computer/search/random.js';
import {
  createPosition,
  legalPoints,
  type Move,
  PASS,
  type Position,
  parseMove,
  type RuleSetName,
  type Rules,
  type Side,
} from '../../src/engine/index.js';

export const grid = (size: number, line = size): Rules => ({ size, line, ruleSet: 'freestyle' });
export const gomoku = (ruleSet: RuleSetName = 'freestyle', size = 15): Rules => ({ size, line: 5, ruleSet });

/** Moves in club notation, such as "h8 i9". */
export function club(text: string, size = 15): Move[] {
  return text.split(' ').map((word) => {
    const parsed = parseMove('club', size, word);
    if (!parsed.ok) throw new Error(`"${word}" is ${parsed.refusal}`);
    return parsed.move;
  });
}

/** Stands in for the clock, so that `expert` does the same on every machine. */
export function afterLooks(looks: number): () => boolean {
  let left = looks;
  return () => --left < 0;
}

export function moveOf(level: Level, position: Position, seed = 1, looks = 4): Move {
  return chooseMove(searcherFor(position.rules), position, { level, seed }, afterLooks(looks));
}

export function playOut(start: Position, levels: Record<Side, Level>, seed: number): Position {
  let position = start;
  while (position.result.status === 'playing')
    position = afterMove(position, moveOf(levels[position.toMove], position, seed));
  return position;
}

export function winnerOf({ result }: Position): Side | null {
  return result.status === 'win' ? result.winner : null;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

/** Every position of a game of random moves, up to but not including the last. */
export function randomGame(rules: Rules, random: Random): Position[] {
  const positions: Position[] = [];
  for (let position = createPosition(rules); position.result.status === 'playing'; ) {
    positions.push(position);
    position = afterMove(position, pick(legalPoints(position), random) ?? PASS);
  }
  return positions;
}

const values = new Map<string, number>();

/** Plain minimax over the rules engine: 100 less the moves to a win, the negative for a loss, 0 for a draw. */
export function trueValue(position: Position): number {
  if (position.result.status !== 'playing') return position.result.status === 'win' ? -100 : 0;
  const key = `${position.rules.line} ${position.cells.join()}`;
  const value = values.get(key) ?? Math.max(...legalPoints(position).map((point) => valueOfMove(position, point)));
  values.set(key, value);
  return value;
}

export function valueOfMove(position: Position, move: Move): number {
  const theirs = trueValue(afterMove(position, move));
  return Math.sign(theirs) - theirs;
}
