import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it, vi } from 'vitest';
import { runBrain } from '../../src/kinds/gomoku/computer/brain.js';

const MOVE = expect.stringMatching(/^\d+,\d+$/);

/** Commands are separated by "|". */
async function talk(commands: string, ending = '\n'): Promise<string[]> {
  const output = new PassThrough();
  await runBrain(Readable.from(commands.split('|').map((command) => command + ending)), output);
  return (await text(output.end())).split('\n').slice(0, -1);
}

const START = 'START 15|INFO max_node 500';
const stones = (owner: number, points: string): string => points.replaceAll(/\S+/g, `$&,${owner}`).replaceAll(' ', '|');

describe('the Gomocup protocol', () => {
  it.each(['\n', '\r\n'])('plays a game with lines that end in %j, and stops at END', async (ending) => {
    const answers = await talk(`ABOUT||${START}|BEGIN|turn 8,8|END|ABOUT`, ending);
    expect(answers).toEqual([expect.stringMatching(/^name="/), 'OK', '7,7', MOVE]);
  });

  it('starts again on RESTART or another START', async () => {
    expect(await talk(`${START}|BEGIN|RESTART|BEGIN|START 20|BEGIN`)).toEqual([
      'OK',
      '7,7',
      'OK',
      '7,7',
      'OK',
      '10,10',
    ]);
  });

  it('opens Swap2 with three stones, and then plays Black', async () => {
    const [, opening, ...taken] = await talk(`${START}|INFO timeout_turn 50|SWAP2BOARD|DONE|TURN 0,0|TURN 0,0`);
    expect([opening.split(' '), new Set(opening.split(' ')).size]).toEqual([[MOVE, MOVE, MOVE], 3]);
    expect(taken).toEqual([MOVE, 'ERROR 0,0 is taken']);
  });

  it.each([
    ['7,7|0,0|8,7', 'SWAP'],
    ['0,0|7,7|14,14', MOVE],
    ['7,7|0,0|8,7|14,0|8,8', 'SWAP'],
    ['0,0|7,7|14,14|8,7|0,14', MOVE],
  ])('takes the better side of the Swap2 stones %s', async (listed, answer) => {
    expect(await talk(`${START}|SWAP2BOARD|${listed}|DONE`)).toEqual(['OK', answer]);
  });

  it('owns the black stones after SWAP', async () => {
    const [, swap, move] = await talk(`${START}|SWAP2BOARD|7,7|0,0|8,7|14,0|9,7|DONE|TURN 0,14`);
    expect([swap, ['6,7', '10,7'].includes(move)]).toEqual(['SWAP', true]);
  });

  it('takes back a stone', async () => {
    expect(await talk(`${START}|BEGIN|TAKEBACK 7,7|BEGIN`)).toEqual(['OK', '7,7', 'OK', '7,7']);
  });

  it('reads x as the column, and tells its own stones from the others', async () => {
    const board = `BOARD|${stones(2, '0,5 0,6 0,7 0,8')}|${stones(1, '0,0 1,0 2,0 3,0')}|DONE`;
    expect(await talk(`${START}|${board}`)).toEqual(['OK', '4,0']);
  });

  it.each([
    [0, true],
    [1, false],
    [2, false],
    [4, false],
    [5, false],
  ])('under rule %i, makes six in a row as Black: %s', async (rule, makesSix) => {
    const board = `BOARD|${stones(1, '0,0 1,0 2,0 4,0 5,0')}|${stones(2, '9,9 9,11 11,9 13,13 4,12')}|DONE`;
    const [, move] = await talk(`${START}|INFO rule ${rule}|${board}`);
    expect(move === '3,0').toBe(makesSix);
  });

  it('shows the bans after YXBOARD, with no move and no centre opening', async () => {
    const board = `YXBOARD|${stones(2, '10,3 11,3 12,4 12,5')}|DONE|YXSHOWFORBID`;
    expect(await talk(`${START}|INFO rule 4|${board}|INFO rule 0|YXSHOWFORBID`)).toEqual([
      'OK',
      'FORBID 1203.',
      'FORBID .',
    ]);
  });

  it.each([2, 4, 5])('plays Renju as Yixin-Board asks for it, with rule %i', async (rule) => {
    const greeting = `yxshowinfo|info show_detail 1|INFO max_node -1|INFO timeout_turn 50|INFO rule ${rule}|start 15 15`;
    const board = `yxboard|${stones(2, '10,3 11,3 12,4 12,5')}|done|yxshowforbid|yxhashclear|turn 7,7`;
    expect(await talk(`${greeting}|${board}`)).toEqual(['OK', 'FORBID 1203.', MOVE]);
  });

  it('holds a fault in INFO for the next command that expects an answer', async () => {
    expect(await talk(`${START}|INFO rule 8|YXBOARD|DONE`)).toEqual(['OK']);
    const answers = await talk(`${START}|INFO rule 8|INFO rule 0|BOARD|1,1,2|DONE|BEGIN`);
    expect(answers).toEqual(['OK', expect.stringMatching(/^ERROR rule "8"/), '7,7']);
  });

  it('sets stones as given, even with a five among them', async () => {
    expect(await talk(`${START}|BOARD|${stones(2, '0,0 1,0 2,0 3,0 4,0')}|DONE`)).toEqual(['OK', MOVE]);
  });

  it.each([
    ['timeout_turn 200', 200],
    ['timeout_turn 0', 20],
    ['timeout_turn 5000|INFO timeout_match 60000|INFO time_left 1500', 150],
    ['timeout_turn 5000|INFO timeout_match 1500|INFO max_memory 50000000', 150],
  ])('keeps to %s', async (info, allowedMs) => {
    let clock = 0;
    const now = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 2));
    const answers = await talk(`START 15|INFO ${info}|TURN 7,7`);
    now.mockRestore();
    expect(answers).toEqual(['OK', MOVE]);
    expect(clock).toBeLessThan(allowedMs);
  });

  it.each([
    ['BEGIN', 'ERROR send START first'],
    ['START 4', 'ERROR the size must be from 5 to 22, not "4"'],
    ['START', 'ERROR the size must be from 5 to 22, not ""'],
    ['DANCE', 'UNKNOWN command DANCE'],
    [`${START}|TURN 15,0`, 'ERROR 15,0 is off the board'],
    [`${START}|TURN h8`, 'ERROR expected x,y but got "h8"'],
    [`${START}|BEGIN|TURN 7,7`, 'ERROR 7,7 is taken'],
    [`${START}|BEGIN|BEGIN`, 'ERROR BEGIN needs an empty board'],
    [`${START}|TAKEBACK 1,1`, 'ERROR there is no stone on that point'],
    [`${START}|BOARD|1,1,1|1,1,2|DONE`, 'ERROR 1,1 is taken'],
    [`${START}|BOARD|1,1|2,2,2|DONE`, 'ERROR expected x,y,1 or x,y,2 but got "1,1"'],
    [`${START}|SWAP2BOARD|7,7|DONE`, 'ERROR SWAP2BOARD needs 0, 3 or 5 stones, not 1'],
    [`${START}|SWAP2BOARD|7,7|8,8|7,7|DONE`, 'ERROR 7,7 is taken'],
    [`${START}|INFO rule 4|SWAP2BOARD|DONE`, 'ERROR Swap2 is not played under the Renju rule'],
    ['START 15 20', 'ERROR the board must be square, not 15 by 20'],
    ['INFO timeout_turn soon|START 15', 'ERROR timeout_turn needs a whole number, not "soon"'],
    ...['8', '3', 'renju'].map((rule) => [
      `${START}|INFO rule ${rule}|BEGIN`,
      `ERROR rule "${rule}" is not supported; use 0 (freestyle), 1 (standard) or 4 (Renju)`,
    ]),
  ])('answers %s with its fault, and carries on', async (commands, fault) => {
    expect((await talk(`${commands}|INFO folder /tmp|START 9`)).slice(-2)).toEqual([fault, 'OK']);
  });
});
