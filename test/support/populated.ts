// A database with a row in every table, made by real play. A feature that stores something new adds its step here.
import { expect } from 'vitest';
import { withPuzzles } from '../features/puzzles/support.js';
import { openHall } from '../features/tournaments/support.js';
import { REPEATED } from '../kinds/vanishing/support.js';
import { contentsOf, tablesWhere } from './database.js';

/** Bob has a hand in everything, and in both seats. */
export async function openPopulated() {
  const hall = await openHall(3, { withDrills: true });
  const { discord, channel, db, alice, bob, carol, run, press, pick, begin, play, resign, tick } = hall;
  const direct = discord.addChannel({ kind: 'bot-dm' });
  await hall.set('pace', '1d');
  await pick(alice, [channel.id], (await run(alice, 'game-admin daily')).reply, 1);

  await begin('gomoku', { first: 'random', style: 'text' });
  await play('h8 h9 i8 i9 j8 j9 k8 k9');
  await press(bob, 'Confirm each move', (await press(bob, 'More')).reply);
  await hall.type('l8');
  await press(bob, 'Review');
  await begin('tictactoe', {}, [bob, carol]);
  await play('1,1 2,2');
  await resign(carol);
  await begin('tictactoe', { rules: 'ultimate' }, [bob, carol]);
  await hall.type('5,5 4,4');
  await resign(bob);
  await tick();
  await begin('tictactoe', { rules: 'vanishing' }, [bob, carol]);
  await hall.type(REPEATED);
  await press(bob, 'Rematch');
  await press(carol, 'Accept');
  await resign(bob);
  await tick();

  await run(bob, 'gomoku practice');
  await run(bob, 'gomoku position', { moves: 'h8i9j10' });
  await press(bob, 'Explore');
  const { open, solve } = withPuzzles({ ...hall });
  await solve(await open('gomoku daily', {}, bob));
  await solve(await open('tictactoe puzzle', {}, bob, direct));
  await open('gomoku learn', {}, bob, direct);
  await run(bob, 'tictactoe start', {}, direct);

  const crowded = discord.addChannel();
  await run(bob, 'tictactoe together', { pace: '1d' }, crowded);
  await press(bob, '2,2', hall.board(crowded));
  await press(bob, /Ping me/, (await run(bob, 'game pings')).reply);

  // A game that is paused, because its board was deleted.
  const side = discord.addChannel();
  await run(alice, 'tictactoe start', { opponent: bob.id, pace: '30s' }, side);
  await press(bob, 'Accept', hall.board(side));
  discord.deleteMessage(hall.board(side));
  await tick(31_000);

  await hall.open({ rounds: 1 });
  await hall.playOut();
  await hall.open({ name: 'Cup', format: 'round-robin' });
  await begin('gomoku', { rules: 'renju', opening: 'taraguchi10', pace: '5+5', style: 'text' }, [bob, carol]);
  await hall.type('h8 h9');
  await run(carol, 'tictactoe start', { opponent: bob.id }, discord.addChannel());
  await tick();

  expect(
    tablesWhere(await contentsOf(db), (rows) => rows.length === 0),
    'tables that need a step',
  ).toEqual([]);
  return { ...hall, direct };
}
