// Files of positions in JSON Lines. A point in them is [row, column], counted from 1 at the top left.
import { existsSync, readFileSync } from 'node:fs';
import { afterMove } from '../../src/computer/search/contract.js';
import { createPosition, type Point, type Position, type Rules } from '../../src/engine/index.js';
import { ruleSetNamed } from './flags.js';

export interface Listed {
  position: Position;
  /** First moves known to win by force, in a file of tactics. */
  wins: Point[];
}

export function readPositions(path: string, flag: string): Listed[] {
  if (!existsSync(path)) throw new Error(`There is no file ${path}. Name one with --${flag}; see docs/strength.md.`);
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.flatMap((line, index) => {
    if (line.trim() === '') return [];
    try {
      const { size, rule, moves, wins = [] } = JSON.parse(line);
      const pointOf = ([row, column]: number[]): Point => (row - 1) * size + column - 1;
      return {
        position: replay({ size, line: 5, ruleSet: ruleSetNamed(rule) }, moves.map(pointOf)),
        wins: wins.map(pointOf),
      };
    } catch (error) {
      throw new Error(`${path}, line ${index + 1}, is not a position: ${(error as Error).message}`);
    }
  });
}

/** These positions follow no opening rule, so in Renju too the first stone may be anywhere. */
export function startedAt(rules: Rules, first: Point): Position {
  return { ...createPosition({ ...rules, ruleSet: 'freestyle' }, [first]), rules };
}

function replay(rules: Rules, [first, ...rest]: Point[]): Position {
  return first === undefined ? createPosition(rules) : rest.reduce(afterMove, startedAt(rules, first));
}
