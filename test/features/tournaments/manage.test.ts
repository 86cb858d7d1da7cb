import { describe, expect, test } from 'vitest';
import { labelsOf, textOf } from '../../support/reading.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../support/table.js';
import { idsOf, openHall } from './support.js';

/** Alice moderates and Bob organises. Neither plays, unless they are among `also`. */
async function openClub(values = {}, also = () => []) {
  const hall = await openHall(6);
  const field = [...also(hall), ...hall.players.slice(2)].slice(0, 4);
  await hall.open({ games: 1, ...values }, 'tictactoe', field);
  return {
    ...hall,
    field,
    opponentOf: (member) => hall.playersOn(hall.boardOf(member)).find((each) => each !== member),
  };
}

test('Manage is for the organiser and moderators, and offers only what can be done', async () => {
  const { alice, bob, carol, players, announce, use, manage, playRound, playOut, tick } = await openHall(5);
  const choices = async (member) => labelsOf((await manage(member)).menu);
  await announce({ games: 1, rounds: 2 }, 'tictactoe', players.slice(2));
  expect((await use(carol, 'Manage')).told).toContain('Only the organiser');
  expect(await choices(bob)).toEqual(['Remove a player', 'Cancel tournament']);
  await use(bob, 'Start');
  expect(await choices(alice)).toEqual(['Decide a game', 'Remove a player', 'Cancel tournament']);
  await playRound();
  expect((await choices(bob)).slice(0, 3)).toEqual([
    'Correct a result',
    'Postpone the next round',
    'Start the next round now',
  ]);
  await tick(20 * SECOND);
  await playOut();
  expect(await choices(bob)).toEqual(['Correct a result']);
});

describe('a player who is removed', () => {
  test('before the start is told by whom, and cannot join again', async () => {
    const { bob, carol, announce, manage, use, standings, told } = await openHall();
    await announce();
    await manage(bob, 'Remove a player', 'Carol', 'Remove');
    expect([standings().includes(carol.id), told(`<@${bob.id}> removed <@${carol.id}>`)]).toEqual([
      false,
      [[carol.id]],
    ]);
    expect((await use(carol, 'Join')).told).toContain('You were removed');
    await use(bob, 'Start');
    expect((await use(carol, 'Join')).told).toContain('You were removed');
  });

  test('in mid-game forfeits it, with no loss on their record', async () => {
    const { bob, carol, db, manage, boardOf, playersOn, press, opponentOf, pointsOf, told } = await openClub();
    const [board, opponent] = [boardOf(carol), opponentOf(carol)];
    for (const [turn, label] of ['1,1', '2,2'].entries()) await press(playersOn(board)[turn], label, board);
    await manage(bob, 'Remove a player', 'Carol', 'Remove');
    expect([textOf(board), pointsOf(opponent), told('by forfeit')]).toEqual([
      expect.stringContaining('was stopped'),
      '1',
      [[opponent.id]],
    ]);
    expect(await db.selectFrom('results').selectAll().execute()).toEqual([]);
  });

  test('cannot win, whatever their points', async () => {
    const { bob, carol, playRound, playOut, tick, manage, lineOf } = await openClub();
    for (let rounds = 0; rounds < 2; rounds++) await playRound().then(() => tick(20 * SECOND));
    await manage(bob, 'Remove a player', 'Carol', 'Remove');
    await playOut();
    expect(lineOf(carol)).toMatch(/^`4\.` \S+ \*\*2\*\* .*🚫$/);
  });

  test('and whoever removed them can both be erased', async () => {
    const { db, alice, carol, manage, run, press, tick } = await openClub();
    await manage(alice, 'Remove a player', 'Carol', 'Remove');
    for (const member of [alice, carol]) await press(member, 'Delete', (await run(member, 'game forget')).reply);
    await tick();
    const rows = JSON.stringify(
      await Promise.all(['tournaments', 'entrants'].map((name) => db.selectFrom(name).selectAll().execute())),
    );
    expect([alice, carol].filter(({ id }) => rows.includes(id))).toEqual([]);
  });
});

test('a decision stops the game, and reaches both players even if the bot is killed first', async () => {
  const { bob, carol, boardOf, playersOn, nameOfBoard, manage, press, restart, tick, pointsOf, told } =
    await openClub();
  const board = boardOf(carol);
  const both = playersOn(board);
  const { menu } = await manage(bob, 'Decide a game', nameOfBoard(board));
  await press(bob, '0–1', menu);
  await restart(MINUTE);
  await tick();
  expect([textOf(board), both.map(pointsOf)]).toEqual([expect.stringContaining('was stopped'), ['0', '1']]);
  expect(told(`<@${bob.id}> decided the result: **0–1**`)).toEqual([idsOf(both)]);
});

describe('a correction', () => {
  test('is refused once the tournament has been cancelled', async () => {
    const { bob, manage, cancel, press } = await openClub();
    const { menu } = await manage(bob, 'Decide a game', 'Board 1');
    await cancel();
    expect((await press(bob, '1–0', menu)).told).toBe('That tournament is over.');
  });

  test('is said once, to both players, and stays marked', async () => {
    const { bob, live, playersOn, winAsOpener, tick, manage, press, pointsOf, lineOf, told } = await openClub();
    const both = playersOn(live()[1]);
    await winAsOpener(live()[1]);
    await tick();
    const prompt = { ...(await manage(bob, 'Correct a result', 'Board 2: 1–0')).menu };
    for (let taps = 0; taps < 2; taps++) await press(bob, '½–½', prompt);
    await tick();
    expect([both.map(pointsOf), lineOf(both[0])]).toEqual([['½', '½'], expect.stringContaining('✏️')]);
    expect(told(`<@${bob.id}> corrected the result from 1–0 to **½–½**`)).toEqual([idsOf(both)]);
  });

  test('after the end can change the winner, and their stats', async () => {
    const { alice, bob, open, playOut, manage, choose, pick, press, tick, told, run, standings } = await openHall(3);
    await open({ format: 'round-robin' }, 'gomoku');
    await playOut();
    const { menu } = await manage(alice, 'Correct a result');
    for (let round = 1; ![alice, bob].every(({ id }) => textOf(menu).includes(id)); round++)
      await choose(alice, `Round ${round}`, menu);
    await pick(alice, [menu.components[1].components[0].options[0].value], menu);
    await press(alice, textOf(menu).includes('**1–0**') ? '0–1' : '1–0', menu);
    await tick();
    expect(standings()).toContain(`<@${bob.id}> wins the tournament`);
    expect(told(`<@${bob.id}> wins the tournament`)).toEqual([[bob.id]]);
    expect((await run(alice, 'gomoku stats')).told).toContain('Won: **0** of 1');
  });
});

describe('an organiser who plays', () => {
  const openOwn = (values) => openClub(values, ({ bob }) => [bob]);

  test.each(['the opponent', 'a moderator'])('changes their own result only once %s agrees', async (who) => {
    const { alice, bob, field, boardOf, nameOfBoard, opponentOf, giveUp, tick, manage, press, news, pointsOf, told } =
      await openOwn();
    const [board, opponent] = [nameOfBoard(boardOf(bob)), opponentOf(bob)];
    await giveUp(bob);
    await tick();
    expect(textOf((await manage(bob, 'Correct a result', board, '½–½')).menu)).toContain(
      'asked your opponent to agree',
    );
    const request = news().find(({ content }) => content.includes('asks for the result'));
    for (const member of [bob, field.find((each) => each !== bob && each !== opponent)]) {
      expect((await press(member, 'Agree', request)).told).toContain('Only the organiser’s opponent');
    }
    expect([request.pinged, pointsOf(bob)]).toEqual([[opponent.id], '0']);
    const agreer = who === 'a moderator' ? alice : opponent;
    await press(agreer, 'Agree', request);
    await tick();
    expect([pointsOf(bob), told(`<@${agreer.id}> agreed`)]).toEqual([
      '½',
      [idsOf([bob, opponent].filter((each) => each !== agreer))],
    ]);
    expect((await press(agreer, 'Agree', request)).told).toContain('no longer open');
  });

  test('needs a moderator to cancel or to remove their opponent, even after withdrawing', async () => {
    const { bob, opponentOf, manage, withdraw, standings } = await openOwn();
    expect((await manage(bob, 'Remove a player', opponentOf(bob).name)).told).toContain('Ask a moderator');
    await withdraw(bob);
    expect((await manage(bob, 'Cancel tournament')).told).toContain('Ask a moderator');
    expect(standings()).toContain('Round 1');
  });

  test('cannot close a window, or extend one that they are about to forfeit', async () => {
    const { bob, field, use, tick, lineOf, manage } = await openOwn({ window: '7d' });
    expect((await manage(bob, 'Start the next round now')).told).toContain('Ask a moderator');
    await use(
      field.find((each) => each !== bob && lineOf(bob).includes(each.id)),
      'Ready',
    );
    expect((await manage(bob, 'Extend the round', '+ 1 day')).told).toContain('Ask a moderator');
    await tick(16 * MINUTE);
    await use(bob, 'Ready');
    const { menu, told } = await manage(bob, 'Extend the round', '+ 1 day');
    expect([told, textOf(menu)]).toEqual(['', expect.stringContaining('The round closes')]);
  });

  test('can remove only a player whom they have played, and who is not ahead', async () => {
    const { bob, field, opponentOf, playRound, manage } = await openOwn({ format: 'round-robin', break: '1d' });
    const beaten = opponentOf(bob);
    await playRound();
    for (const member of field.slice(1)) {
      const { told } = await manage(bob, 'Remove a player', member.name);
      expect(told.includes('Ask a moderator')).toBe(member !== beaten);
    }
  });

  test('cannot move up by changing the games of others', async () => {
    const { bob, boardOf, live, nameOfBoard, giveUp, playRound, manage } = await openOwn({ rounds: 1 });
    const other = nameOfBoard(live().find((board) => board !== boardOf(bob)));
    await giveUp(bob);
    await playRound();
    expect((await manage(bob, 'Correct a result', other, '0–0')).told).toContain('Ask a moderator');
  });

  test.each(['the game ends', 'they take it back'])('has a request that lapses once %s', async (cause) => {
    const { bob, boardOf, nameOfBoard, opponentOf, giveUp, tick, manage, press, news } = await openOwn();
    const [board, opponent] = [nameOfBoard(boardOf(bob)), opponentOf(bob)];
    if (cause === 'the game ends') await manage(bob, 'Decide a game', board, '½–½');
    await giveUp(opponent);
    await tick();
    if (cause === 'they take it back') {
      const { menu } = await manage(bob, 'Correct a result', board);
      const [prompt, result] = [{ ...menu }, /\*\*(.–.)\*\*/.exec(textOf(menu))[1]];
      for (const verdict of ['½–½', result]) await press(bob, verdict, prompt).then(() => tick());
    }
    const request = news().find(({ content }) => content.includes('asks for the result'));
    expect((await press(opponent, 'Agree', request)).told).toContain('no longer open');
  });

  test('can still cancel before the start, which the entrants are told', async () => {
    const { bob, players, announce, cancel, told } = await openHall();
    await announce();
    await cancel(bob);
    expect(told('cancelled the tournament')).toEqual([idsOf(players.filter((each) => each !== bob))]);
  });
});

describe('the time', () => {
  test('of a window is extended once, however often the button is tapped', async () => {
    const { bob, field, manage, press, tick, standings, told } = await openClub({ window: '1h' });
    const prompt = { ...(await manage(bob, 'Extend the round')).menu };
    for (let taps = 0; taps < 2; taps++) await press(bob, '+ 1 day', prompt);
    await tick(DAY + HOUR - MINUTE);
    expect([standings(), told(`<@${bob.id}> extended the round`)]).toEqual([
      expect.stringContaining('The round closes'),
      [idsOf(field)],
    ]);
    await tick(MINUTE);
    expect(standings()).toContain('Round 2 of 3 starts');
  });

  test('of a break is not moved by a prompt that was for the window', async () => {
    const { bob, field, manage, use, press, playRound } = await openClub({ window: '7d', break: '1h' });
    const { menu } = await manage(bob, 'Extend the round');
    for (const member of field) await use(member, 'Ready');
    await playRound();
    expect((await press(bob, '+ 10 minutes', menu)).told).toContain('That time has passed');
  });

  test('of a break is cut short', async () => {
    const { bob, playRound, manage, live, told } = await openClub({ break: '1d' });
    await playRound();
    await manage(bob, 'Start the next round now', 'Start the next round now');
    expect([live().length, told(`<@${bob.id}> started the next round early`)]).toEqual([2, [[]]]);
  });

  test('of a window is cut short only while no game is being played', async () => {
    const { bob, carol, field, use, lineOf, live, giveUp, tick, manage, standings, pointsOf } = await openClub({
      window: '7d',
    });
    const opponent = field.find((each) => each !== carol && lineOf(carol).includes(each.id));
    const [keen] = field.filter((each) => each !== carol && each !== opponent);
    for (const member of [carol, opponent, keen]) await use(member, 'Ready');
    expect((await manage(bob, 'Start the next round now')).told).toContain('still being played');
    await giveUp(carol, live()[0]);
    await tick();
    await manage(bob, 'Start the next round now', 'Start the next round now');
    expect([standings(), pointsOf(keen)]).toEqual([expect.stringContaining('**Round 2 of 3**'), '1']);
  });
});

test('players are seeded by their rating in that game, so the two best do not meet first', async () => {
  const { discord, db, players, open, live, playersOn } = await openHall(8);
  const ratings = players.slice(0, 7).map(({ id }, index) => ({
    ...{ place_id: discord.guildId, ladder: 'fourinarow', user_id: id, rating: 1200 + 100 * index },
    ...{ deviation: 80, volatility: 0.06, points: 0, wins: 1, losses: 0, draws: 0, played_at: Date.now() },
  }));
  await db.insertInto('standings').values(ratings).execute();
  await open({}, 'fourinarow');
  expect(
    live().map((board) =>
      playersOn(board)
        .map((player) => players.indexOf(player))
        .sort()
        .join(),
    ),
  ).toEqual(['2,6', '1,5', '0,4', '3,7']);
});

test('with 40 players the table shows 32, and Standings opens on one’s own page with a link to the game', async () => {
  const { bob, players, open, use, press, manage, standings, boardOf } = await openHall(40);
  await open({ games: 1 });
  const unlisted = players.find(({ id }) => !standings().includes(`\` <@${id}>`));
  expect(standings()).toContain('… and 8 more, under Standings.');
  const { reply } = await use(unlisted, 'Standings');
  expect(textOf(reply)).toMatch(new RegExp(`<@${unlisted.id}> .*/${boardOf(unlisted).id}\\)`));
  await press(unlisted, 'Previous', reply);
  expect(textOf(reply).match(/^`/gm)).toHaveLength(16);
  expect(textOf((await manage(bob, 'Decide a game', 'Next', 'Board 20')).menu)).toContain('What should the result be?');
});
