// Solves one puzzle of the soak as a member would, and then holds the database to what they saw and did.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '../../src/database/index.js';
import { legalPoints } from '../../src/engine/index.js';
import { answersOf, positionOf } from '../../src/features/puzzles/attempt.js';
import { exerciseOf } from '../../src/features/puzzles/exercise.js';
import { KEYS } from '../../src/features/puzzles/ids.js';
import { loadAttempt } from '../../src/features/puzzles/storage/attempts.js';
import type { Message } from '../../src/playground/stand-in/index.js';
import { buttonsOf, textOf } from '../../test/support/reading.js';
import type { seededChoices } from '../computer/choices.js';
import { PATIENCE_MS, STUCK_MS, type Stage, until } from './soak-player.js';

export async function eventually<Value>(read: () => Promise<Value>): Promise<Value> {
  for (let tries = 0; ; tries++) {
    try {
      return await read();
    } catch (error) {
      if (tries === 100) throw error;
      await sleep(200);
    }
  }
}

export async function solveOnePuzzle(
  { discord, count }: Stage,
  db: Db,
  { chance, oneOf }: ReturnType<typeof seededChoices>,
): Promise<void> {
  const [channel, member] = [discord.addChannel(), discord.addMember({ name: 'Solver' })];
  const command = oneOf(['gomoku puzzle', 'gomoku daily', 'tictactoe puzzle', 'fourinarow puzzle', 'fourinarow daily']);
  const giveUpAt = performance.now() + 3 * STUCK_MS;
  const goOn = (): true => {
    if (performance.now() < giveUpAt) return true;
    throw new Error(`A ${command} is stuck`);
  };

  let message: Message | undefined;
  while (!message && goOn()) {
    const { messages } = discord.command(member, channel, command);
    await until(() => messages.some((shown) => buttonsOf(shown).length > 0), PATIENCE_MS);
    message = messages.find((shown) => buttonsOf(shown).length > 0);
  }
  const board = message as Message;
  const slot = buttonsOf(board)[0].custom_id.split(':')[2];
  let wasShownWrong = false;

  while (!textOf(board).includes('Solved') && goOn()) {
    wasShownWrong ||= textOf(board).includes('❌');
    const saved = await eventually(() => loadAttempt(db, member.id, slot));
    const exercise = saved && exerciseOf(saved.attempt);
    if (!saved || !exercise) throw new Error(`The ${command} in ${slot} is lost`);
    const { attempt } = saved;
    if (buttonsOf(board).length === 0) throw new Error(`A ${command} was replaced by:\n${textOf(board)}`);
    // The step is the message's own, so a message that missed an edit is clicked as it stands.
    const step = Number(buttonsOf(board)[0].custom_id.split(':')[3]);
    const slips = attempt.misses === 0 && attempt.phase.type === 'solving' && chance(0.2);
    const point = slips
      ? oneOf(legalPoints(positionOf(exercise, attempt)))
      : (answersOf(exercise, attempt).at(0)?.move ?? 0);
    const again = buttonsOf(board).find(({ label }) => label === 'Try again');
    const [id, before] = [again?.custom_id ?? KEYS.on({ id: slot, step }).move(point), board.components];
    for (let taps = chance(0.15) ? 2 : 1; taps > 0; taps--) discord.click(member, board, id);
    await until(() => board.components !== before, PATIENCE_MS);
  }

  const lastShown = textOf(board);
  const standing = await eventually(() =>
    db.selectFrom('puzzle_ratings').select(['tried', 'solved']).where('user_id', '=', member.id).executeTakeFirst(),
  );
  const { tried = 0, solved = 0 } = standing ?? {};
  const wasShownRated = lastShown.includes('Your puzzle rating');
  if (tried !== Number(wasShownRated) || (wasShownWrong && solved > 0))
    throw new Error(`The ${command} in ${slot} counted ${solved} of ${tried} under:\n${lastShown}`);
  count('puzzles solved');
  discord.deleteChannel(channel);
}
