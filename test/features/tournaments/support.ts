import { expect } from 'vitest';
import { boardsIn, labelsOf, selectsOf, textOf } from '../../support/reading.js';
import { openTable, SECOND } from '../../support/table.js';

export const NO_THREADS = ~(1n << 35n);
export const idsOf = (members) => members.map(({ id }) => id).sort();
const FIRST_WINS = '1,1 2,1 1,2 2,2 1,3';

/** A table with more members, and the words of a tournament. Alice is a moderator, and Bob organises. */
export async function openHall(count = 4, options = {}) {
  const table = await openTable(options);
  const { discord, channel, alice, bob, carol, run, press, sweep, pass } = table;
  const more = Array.from({ length: Math.max(count - 3, 0) }, (_, index) =>
    discord.addMember({ name: `Guest ${index}` }),
  );
  const players = [alice, bob, carol, ...more];
  const places = () => [channel, ...discord.threads(channel)];

  const hall = {
    ...table,
    players,
    notices: () => discord.messages(channel).filter((message) => textOf(message).startsWith('### 🏆')),
    notice: () => hall.notices().at(-1),
    standings: () => textOf(hall.notice()),
    /** The plain messages, in the channel and its threads. */
    news: () => places().flatMap((place) => discord.messages(place).filter(({ content }) => content)),
    /** The id of each member whom the news notified, once for each time. */
    notified: () => hall.news().flatMap(({ pinged }) => pinged),
    allBoards: () => places().flatMap((place) => boardsIn(discord, place)),
    live: () => hall.allBoards().filter((board) => /> (to move|places|picks)/.test(textOf(board))),
    /** The opener first. */
    playersOn: (board) =>
      [...new Set(textOf(board).match(/(?<=<@)\d+/g))].map((id) => players.find((player) => player.id === id)),
    boardOf: (member) => hall.live().find((board) => textOf(board).includes(member.id)),
    placeOf: (board) => places().find(({ id }) => id === board.channelId),
    pointsOf: (member) => new RegExp(`<@${member.id}> \\*\\*(.*?)\\*\\*`).exec(hall.standings())[1],
    lineOf: (member) =>
      hall
        .standings()
        .split('\n')
        .find((line) => line.includes(`\` <@${member.id}>`)),

    /** Long enough for a look at every tournament, and for what follows from it. */
    async tick(ms = 2 * SECOND) {
      await pass(ms);
      for (let passes = 0; passes < 2; passes++) await sweep();
    },
    async use(member, label) {
      const answer = await press(member, label, hall.notice());
      await hall.tick(0);
      return answer;
    },
    /** Opens Manage, and then presses each button or picks each entry in turn. Gives the last answer, and the menu. */
    async manage(member, ...steps) {
      let answer = await press(member, 'Manage', hall.notice());
      const menu = answer.reply;
      for (const step of steps) {
        const entry = selectsOf(menu)
          .flatMap(({ options }) => options)
          .find(({ label }) => label.includes(step));
        answer = await (entry && !labelsOf(menu).includes(step)
          ? table.choose(member, entry.label, menu)
          : press(member, step, menu));
      }
      await hall.tick(0);
      return { ...answer, menu };
    },
    cancel: (member = alice) => hall.manage(member, 'Cancel tournament', 'Cancel tournament'),
    async withdraw(member) {
      const { reply } = await hall.use(member, 'Withdraw');
      await press(member, 'Withdraw', reply);
      await hall.tick(0);
      return textOf(reply);
    },
    /** Whom each piece of news with these words notified. */
    told: (words) =>
      hall
        .news()
        .filter(({ content }) => content.includes(words))
        .map(({ pinged }) => pinged.toSorted()),
    /** As in Manage's lists. */
    nameOfBoard: (board) => /Board \d+/.exec(hall.placeOf(board).name)[0],
    async announce(values = {}, game = 'tictactoe', entrants = players) {
      expect((await run(bob, `${game} tournament`, values)).told).toBe('');
      for (const player of entrants) await press(player, 'Join', hall.notice());
      await hall.tick(0);
    },
    async open(values, game, entrants) {
      await hall.announce(values, game, entrants);
      await hall.use(bob, 'Start');
    },
    async winAsOpener(board) {
      const both = hall.playersOn(board);
      for (const [turn, label] of FIRST_WINS.split(' ').entries()) await press(both[turn % 2], label, board);
    },
    async giveUp(member, board = hall.boardOf(member)) {
      const { reply } = await press(member, 'More', board);
      await press(member, 'Resign', reply);
      await press(member, 'Resign', reply);
    },
    /** In each game of the round, whoever is later in `players` resigns. */
    async playRound() {
      expect(hall.live()).not.toEqual([]);
      for (let boards = hall.live(); boards.length > 0; boards = hall.live()) {
        for (const board of boards) {
          await hall.giveUp(
            players.findLast((player) => hall.playersOn(board).includes(player)),
            board,
          );
        }
        await hall.tick(10 * SECOND);
      }
    },
    async playOut() {
      while (labelsOf(hall.notice()).includes('Withdraw')) {
        await hall.playRound();
        await hall.tick(20 * SECOND);
      }
    },
  };
  return hall;
}
