import { textOf } from '../../support/reading.js';
import { openTable, SECOND } from '../../support/table.js';

/** Alice starts a game for the channel. The computer plays the first free move, unless `replies` are given. */
export async function openCrowd(game = 'tictactoe', values = {}, replies = []) {
  const firstFree = ({ moves }) => replies.shift() ?? [...Array(400).keys()].find((point) => !moves.includes(point));
  const table = await openTable({ computer: { instantMove: (_, question) => firstFree(question) } });
  const { discord, alice, run, press, pass, board } = table;
  const crowd = (count) => Array.from({ length: count }, () => discord.addMember({ name: 'Voter' }));
  const { interaction } = await run(alice, `${game} together`, values);
  return {
    ...table,
    gameId: interaction.id,
    crowd,
    /** The line with the leading moves, as plain text. */
    tally: () => /🗳️ (.*)/.exec(textOf(board()))?.[1].replaceAll('**', '').replaceAll('\u00a0', ' '),
    moves: async () => (await table.parts().games.load(interaction.id)).game.moves,
    /** Each of these turns has the one vote, and runs out. */
    async voteAlone(member, labels) {
      for (const label of labels.split(' ')) {
        await press(member, label);
        await pass(30 * SECOND);
      }
    },
  };
}
