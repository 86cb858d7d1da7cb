// Plays one game of the soak by vote, and holds each of the channel's moves to the votes that were confirmed.
import type { Db } from '../../src/database/index.js';
import { latestVote } from '../../src/features/together/storage.js';
import type { Member, Message } from '../../src/playground/stand-in/index.js';
import { choiceColumn } from '../../src/store/votes.js';
import { boardIn, buttonsOf, labelOf, textOf } from '../../test/support/reading.js';
import type { seededChoices } from '../computer/choices.js';
import { gameIdOf, MARKS, PATIENCE_MS, STUCK_MS, type Stage, until } from './soak-player.js';
import { eventually } from './soak-solver.js';

const MOST_VOTERS = 12;
/** A first turn lasts 30 seconds, and each outage adds as much again. */
const LONGEST_TURN_MS = 3 * STUCK_MS;

interface Key {
  readonly id: string;
  readonly label: string;
  readonly turn: number;
  readonly move: number;
}

function openKeysOn(board: Message | undefined): Key[] {
  return (board ? buttonsOf(board) : [])
    .filter((button) => button.custom_id.includes(':vote-move:') && !button.disabled && !(labelOf(button) in MARKS))
    .map((button) => {
      const [turn, move] = button.custom_id.split(':').slice(3).map(Number);
      return { id: button.custom_id, label: labelOf(button), turn, move };
    });
}

export async function playOneCrowdGame(
  { discord, games, count }: Stage,
  db: Db,
  { chance, oneOf }: ReturnType<typeof seededChoices>,
): Promise<void> {
  const channel = discord.addChannel();
  const size = oneOf([1, 3, MOST_VOTERS]);
  const voters = Array.from({ length: size }, () => discord.addMember({ name: 'Voter' }));
  const board = (): Message | undefined => boardIn(discord, channel);
  const text = (): string => textOf(board() ?? { components: [] });
  const turnShown = (): number | undefined => openKeysOn(board())[0]?.turn;
  const isOver = (): boolean => text().includes('This server’s record') && !text().includes('aborted');

  /** Tries until the vote is confirmed, or its turn has gone by. */
  async function vote(voter: Member, { id, label, turn, move }: Key, gameId: string): Promise<boolean> {
    for (let shown = board(); shown && turnShown() === turn; shown = board()) {
      count('votes');
      const { messages } = discord.click(voter, shown, id);
      const isConfirmed = (): boolean =>
        messages.some((reply) => textOf(reply).includes(`You voted for **${label}**`)) ||
        (turnShown() === turn && text().includes(voter.id));
      if (!(await until(isConfirmed, PATIENCE_MS))) continue;
      const stored = await eventually(() => latestVote(db, gameId, voter.id));
      if (stored?.turn === turn && stored.choice === choiceColumn({ type: 'move', move })) return true;
      throw new Error(`A confirmed vote in game ${gameId} is not stored`);
    }
    return false;
  }

  /** The votes for each move: the fewest that can have counted, and the most. */
  const turns = new Map<number, { move: number; isConfirmed: boolean }[]>();
  let gameId = '';
  for (let changedAt = performance.now(); !isOver(); ) {
    if (performance.now() - changedAt > LONGEST_TURN_MS) throw new Error(`Game ${gameId} by vote is stuck:\n${text()}`);
    const [shown, keys] = [board(), openKeysOn(board())];
    if (!shown || text().includes('aborted') || text().includes('was not started')) {
      // A start whose answer was lost may or may not have made a game.
      turns.clear();
      const before = shown?.id;
      discord.command(voters[0], channel, chance(0.5) ? 'tictactoe together' : 'game board');
      await until(() => board()?.id !== before, PATIENCE_MS);
    } else if (keys.length === 0 || turns.has(keys[0].turn)) {
      await until(() => isOver() || turnShown() !== keys[0]?.turn, PATIENCE_MS);
    } else {
      gameId = gameIdOf(shown);
      const favourites = [oneOf(keys), oneOf(keys), oneOf(keys)];
      const choices = voters.map(() => oneOf(favourites));
      const confirmed = await Promise.all(voters.map((voter, index) => vote(voter, choices[index], gameId)));
      turns.set(
        keys[0].turn,
        choices.map(({ move }, index) => ({ move, isConfirmed: confirmed[index] })),
      );
      changedAt = performance.now();
    }
  }

  const game = (await eventually(() => games.load(gameId)))?.game;
  if (game?.phase !== 'over') throw new Error(`Game ${gameId} by vote is lost`);
  for (const [turn, votes] of turns) {
    const played = game.moves[turn - 1];
    const most = votes.filter(({ move }) => move === played).length;
    const surely = (move: number): number => votes.filter((each) => each.move === move && each.isConfirmed).length;
    if (most === 0 || votes.some(({ move }) => surely(move) > most)) {
      throw new Error(`Move ${turn} of game ${gameId} did not have the most votes`);
    }
  }
  if (turns.size !== Math.ceil(game.moves.length / 2)) throw new Error(`Game ${gameId} has a move that had no vote`);
  count('games by vote');
  discord.deleteChannel(channel);
}
