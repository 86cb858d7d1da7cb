import { expect } from 'vitest';
import { answersOf, beginAttempt } from '../../../src/features/puzzles/attempt.js';
import { bank } from '../../../src/features/puzzles/bank.js';
import { exerciseOf, puzzleExercise } from '../../../src/features/puzzles/exercise.js';
import { ANY } from '../../../src/features/puzzles/pick.js';
import { drillKeyOf, loadPractice } from '../../../src/features/puzzles/practice/exercise.js';
import { loadAttempt, putAttempt } from '../../../src/features/puzzles/storage/attempts.js';
import { KINDS, lineOf } from '../../../src/kinds/index.js';
import { buttonsOf, labelsOf } from '../../support/reading.js';
import { openTable } from '../../support/table.js';

/** Each has its main line as `line`. */
export const PUZZLES = [...bank().values()].map((puzzle) => ({ ...puzzle, line: lineOf(puzzle.goal.answers) }));
export const firstPuzzle = (wanted) => PUZZLES.find(wanted);

export const openPuzzles = async (options) => withPuzzles(await openTable(options));

export function withPuzzles(table) {
  const { db, discord, alice } = table;
  const memberOf = (message) => [alice, table.bob, table.carol].find(({ id }) => id === message.ephemeralFor);

  /** The member's attempt that a message with keys shows. */
  async function behind(message) {
    const slot = buttonsOf(message).map(({ custom_id: id }) => id.split(':')[2])[0];
    const { attempt } = await loadAttempt(db, message.ephemeralFor, slot);
    const { practice, puzzleId } = attempt;
    const key = practice && drillKeyOf(message.ephemeralFor, puzzleId);
    const exercise = key ? await loadPractice(table.parts(), key, () => practice.turn) : exerciseOf(attempt);
    return { attempt, exercise, line: lineOf(answersOf(exercise, attempt)) };
  }

  /** By the window, or else by the point's column. */
  async function place(message, point) {
    const { kind, rules } = (await behind(message)).exercise;
    const label = KINDS[kind].lookOf(rules).nameOf(point);
    if (!labelsOf(message).includes(label)) {
      await table.pickColumn(memberOf(message), label[0], message);
    }
    return table.press(memberOf(message), label, message);
  }

  return Object.assign(table, {
    behind,
    place,
    open: async (name = 'gomoku puzzle', values = {}, member = alice, channel = table.channel) =>
      (await table.run(member, name, values, channel)).reply,
    /** Alice's message for a puzzle of the test's choice. */
    async openThis(puzzle) {
      const { reply } = await table.run(alice, 'gomoku learn');
      const attempt = beginAttempt(puzzleExercise(puzzle), { isRepeat: false, asText: false, filter: ANY });
      await putAttempt(db, alice.id, attempt, 0);
      await table.settle(discord.click(alice, reply, `inarow:solve-back:${attempt.slot}:0`));
      return reply;
    },
    async solve(message) {
      for (let { line } = await behind(message); ; { line } = await behind(message)) {
        expect((await place(message, line[0])).told).toBe('');
        if (line.length <= 1) return;
      }
    },
    standing: (member = alice) =>
      db.selectFrom('puzzle_ratings').selectAll().where('user_id', '=', member.id).executeTakeFirst(),
  });
}
