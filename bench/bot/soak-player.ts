// Plays one game of the soak as members would, and then holds the database to what they saw and did.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Game, isOpen, turnNumber } from '../../src/game/game.js';
import { isAgainstComputer, kindOf } from '../../src/game/state.js';
import type { Interaction, Message, StandIn } from '../../src/playground/stand-in/index.js';
import type { Games } from '../../src/store/games.js';
import { boardIn, buttonsOf, labelOf, textOf } from '../../test/support/reading.js';
import type { seededChoices } from '../computer/choices.js';

/** After this long with no change, a member tries again. */
export const PATIENCE_MS = 4000;
/** Long enough for a restart, an outage and the repaint's back-off, one after the other. */
export const STUCK_MS = 120_000;

export const MARKS: Record<string, number> = { X: 0, '⚫': 0, O: 1, '⚪': 1 };

/** Classic tic-tac-toe is short, so most games are that. The rest are one of these. */
const OTHER_GAMES = [
  { command: 'fourinarow start', options: {} },
  { command: 'tictactoe start', options: { rules: 'vanishing' } },
  { command: 'tictactoe start', options: { rules: 'ultimate' }, hasPicture: true },
  { command: 'gomoku start', options: {}, hasPicture: true, isSoloOnly: true },
];
const ENDINGS_ON_THE_BOARD = ['line', 'full-board', 'repetition', 'closed-boards'];

/** What the members saw and did. */
interface Witnessed {
  /** The side of every mark that a key showed, by point. */
  readonly marks: Map<number, number>;
  /** The move that the board named as the last, by turn. */
  readonly lastMoves: Map<number, string>;
  /** Each turn and move that was clicked. */
  readonly clicked: Set<string>;
}

export interface Stage {
  readonly discord: StandIn;
  readonly games: Games;
  readonly count: (event: string) => void;
}

/** The keys that play a move, and in Ultimate those that pick a small board. */
export function pointsOn(
  board: Message,
): { id: string; turn: number; point: number; label: string; disabled: boolean; isPick: boolean }[] {
  return buttonsOf(board)
    .filter(({ custom_id: id }) => /^inarow:(move|pick):/.test(id))
    .map((button) => {
      const [turn, point] = button.custom_id.split(':').slice(3).map(Number);
      const { custom_id: id, disabled = false } = button;
      return { id, turn, point, label: labelOf(button), disabled, isPick: id.startsWith('inarow:pick:') };
    });
}

/** The bot could not tell that its first message had arrived, and so gave the game up before any move. */
function neverStarted(board: Message): boolean {
  return textOf(board).includes('could not be shown') && !textOf(board).includes('Last move');
}

export function gameIdOf(board: Message): string {
  return buttonsOf(board)[0]?.custom_id.split(':')[2];
}

export function isOver(board: Message): boolean {
  return buttonsOf(board).some(({ label }) => label === 'Rematch' || label === 'Play again' || label === 'Standings');
}

export async function until(condition: () => boolean, limitMs: number): Promise<boolean> {
  const end = performance.now() + limitMs;
  while (!condition() && performance.now() < end) await sleep(10);
  return condition();
}

export async function playOneGame(
  { discord, games, count }: Stage,
  choices: ReturnType<typeof seededChoices>,
): Promise<void> {
  const { chance, oneOf } = choices;
  const channel = discord.addChannel();
  const [host, guest] = ['Host', 'Guest'].map((name) => discord.addMember({ name }));
  const other = chance(0.15) ? oneOf(OTHER_GAMES) : undefined;
  // Random moves by both sides would seldom end a game of Gomoku.
  const isSolo = other?.isSoloOnly || chance(0.25);
  const options = { ...other?.options, ...(isSolo ? { level: other ? 'medium' : 'random' } : { opponent: guest.id }) };
  const witnessed: Witnessed = { marks: new Map(), lastMoves: new Map(), clicked: new Set() };
  let gameId = '';
  let board: Message | undefined;
  let lastBoardId = '';

  const load = async (): Promise<Game | undefined> => (await games.load(gameId).catch(() => null))?.game;
  const look = (): string => {
    board = boardIn(discord, channel);
    lastBoardId = board?.id ?? lastBoardId;
    if (board) witness(board, witnessed);
    return board ? JSON.stringify([buttonsOf(board)[0]?.custom_id, isOver(board)]) : '';
  };

  /** As `neverStarted`, where the bot's word that there is no game has taken the first board's place. */
  const wasWithdrawn = (game: Game): boolean =>
    (game.phase === 'unplayed' || (game.phase === 'over' && game.moves.length === 0)) &&
    discord.messages(channel).some((shown) => shown.id === lastBoardId && textOf(shown).includes('was not started'));

  function act(tries: number): Interaction | undefined {
    // A start whose answer was lost may or may not have made a game.
    if (!board && (gameId || tries % 2 === 1)) return discord.command(host, channel, 'game board');
    if (!board) return discord.command(host, channel, other?.command ?? 'tictactoe start', options);
    const points = pointsOn(board);
    if (points.length === 0) return discord.click(guest, board, buttonsOf(board)[0].custom_id);
    const free = points.filter(({ label, disabled, isPick }) => !disabled && (isPick || /\d$/.test(label)));
    if (free.length === 0) return undefined;
    const mover = textOf(board).includes(`<@${host.id}> to move`) ? host : guest;
    const clickOne = (view: Message): Interaction => {
      const { id, turn, point, isPick } = oneOf(free);
      if (!isPick) witnessed.clicked.add(`${turn}:${point}`);
      count('clicks');
      return discord.click(mover, view, id);
    };
    if (chance(0.05)) {
      count('double clicks');
      clickOne(board);
    }
    return clickOne(board);
  }

  for (let tries = 0, changedAt = performance.now(); !board || !isOver(board) || neverStarted(board); tries++) {
    if (board && neverStarted(board)) {
      count('starts given up');
      discord.deleteMessage(board);
      gameId = '';
    } else if (board && pointsOn(board).length > 0 && chance(0.005) && (await load())?.phase !== 'over') {
      count('deleted boards');
      discord.deleteMessage(board);
    }
    if (board && chance(0.003)) {
      count('floods of /game board');
      for (let times = 0; times < 12; times++) discord.command(host, channel, 'game board');
    }
    if (other?.hasPicture && chance(0.05)) {
      count('rejected pictures');
      discord.inject({ path: /./, code: 50035, when: ({ body }) => JSON.stringify(body ?? '').includes('board.png') });
    }
    const before = look();
    gameId = (board && gameIdOf(board)) || gameId;
    act(tries);
    if (!(await until(() => look() !== before, PATIENCE_MS)) && board) {
      // A move that is saved must reach the board with no further help from the members.
      const [stored, shownTurn] = [await load(), pointsOn(board)[0]?.turn ?? 0];
      const knownId = (await games.load(gameId).catch(() => null))?.board.delivery.messageId;
      if (knownId && BigInt(board.id) > BigInt(knownId)) {
        // A second board whose confirmation was lost is known to the bot only from its first click.
        count('boards that the bot never heard of');
      } else if (stored && turnNumber(stored) > shownTurn) {
        count('boards that caught up late');
        if (!(await until(() => look() !== before, STUCK_MS))) {
          const saved = await games.load(gameId);
          const delivery = saved?.board.delivery;
          const facts = {
            knownId,
            boardId: board.id,
            shownTurn,
            game: saved?.game,
            revision: saved?.board.revision,
            delivery: { ...delivery, token: delivery?.token?.target },
          };
          throw new Error(`The board of game ${gameId} never caught up: ${JSON.stringify(facts)}`);
        }
      }
    }
    if (look() !== before) changedAt = performance.now();
    const boardless = !board && gameId ? await load() : undefined;
    if (boardless && !isOpen(boardless)) {
      if (!wasWithdrawn(boardless)) break;
      count('starts given up');
      gameId = '';
    }
    if (performance.now() - changedAt > STUCK_MS)
      throw new Error(`Game ${gameId} is stuck: ${board ? textOf(board) : 'no board'}`);
  }

  let game = await load();
  for (let tries = 0; !game && tries < 100; tries++) game = await sleep(200).then(load);
  verify(gameId, game, witnessed);
  count(`games of ${game?.setup.kind}`);
  discord.deleteChannel(channel);
}

function witness(board: Message, { marks, lastMoves }: Witnessed): void {
  const keys = pointsOn(board);
  for (const { point, label, isPick } of keys) if (!isPick && label in MARKS) marks.set(point, MARKS[label]);
  const last = /Last move: .* (\S+)/.exec(textOf(board))?.[1];
  if (last && !isOver(board)) lastMoves.set(keys[0].turn, last);
}

function verify(id: string, game: Game | undefined, { marks, lastMoves, clicked }: Witnessed): void {
  if (!game) throw new Error(`Game ${id} is lost`);
  if (game.phase !== 'over') throw new Error(`Game ${id} is ${game.phase}`);
  const { moves, outcome } = game;
  if (!ENDINGS_ON_THE_BOARD.includes(outcome.reason)) throw new Error(`Game ${id} ended by ${outcome.reason}`);
  for (const [point, side] of marks) {
    if (!moves.some((move, index) => move === point && index % 2 === side))
      throw new Error(`Game ${id} lost the move on ${point} that it had shown`);
  }
  const { nameOf } = kindOf(game).lookOf(game.setup.rules);
  for (const [turn, name] of lastMoves) {
    if (nameOf(moves[turn - 2]) !== name) throw new Error(`Game ${id} lost the move ${name} that it had shown`);
  }
  for (const [index, point] of moves.entries()) {
    const isComputers = isAgainstComputer(game) && index % 2 === 1;
    if (!isComputers && !clicked.has(`${index + 1}:${point}`))
      throw new Error(`Game ${id} has a move that no click of that turn asked for`);
  }
}
