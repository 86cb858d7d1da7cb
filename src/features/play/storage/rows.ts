// The only place where a game becomes a row, or a row a game. Fields are named one by one, so that nothing is stored
// by accident, and because in Node.js 20 a spread that is followed by new fields is many times slower.
import { ERASED_ID, placeOf, type Schema, shardKeyOf } from '../../../database/index.js';
import type { Clock } from '../../../game/clock.js';
import { type Game, type Header, hasBegun, isOpen, type Source, turnNumber } from '../../../game/game.js';
import type { Choice } from '../../../game/openings.js';
import { challengeAllowance, turnAllowance } from '../../../game/phases.js';
import { levelOf, member, type Player, userIdOf } from '../../../game/players.js';
import { seatToPing } from '../../../game/state.js';
import { type Delivery, type SavedGame, UNPOSTED } from '../saved-game.js';
import { ANYONE_ID, type StoredDelivery, type StoredState } from './format.js';

export const GAME_COLUMNS = [
  'id',
  'guild_id',
  'channel_id',
  'shard_key',
  'host_id',
  'guest_id',
  'rematch_of',
  'version',
  'deadline',
  'ended_at',
  'state',
  'board',
] as const;

export type GameRow = Pick<Schema['games'], (typeof GAME_COLUMNS)[number]>;

/** `shard` overrides the server's. */
export function toRow({ game, delivery }: SavedGame, dueAt: number | null, shard?: number): Schema['games'] {
  const { destination, source } = game;
  return {
    id: game.id,
    place_id: placeOf(destination),
    guild_id: destination.guildId,
    channel_id: destination.channelId,
    shard_key: shard ?? shardKeyOf(destination.guildId),
    host_id: playerColumn(game.players[0]),
    rematch_of: source.type === 'rematch' ? source.of : null,
    due_at: dueAt,
    board: boardColumn(delivery),
    review: null,
    fault: null,
    ...changingColumns(game),
  };
}

export function changingColumns(game: Game): Pick<GameRow, 'guest_id' | 'version' | 'deadline' | 'ended_at' | 'state'> {
  return {
    guest_id: playerColumn(game.players[1]),
    version: game.version,
    deadline: isOpen(game) ? game.clock.deadline : null,
    ended_at: isOpen(game) ? null : game.endedAt,
    state: JSON.stringify(stateOf(game)),
  };
}

export function boardColumn(delivery: Delivery): string {
  const { messageId, token: hook, channelOpen, mayAttach, shownVersion, shownTurn, failures } = delivery;
  const [plain, rejected] = [delivery.rejected !== null, delivery.rejected ?? undefined];
  const stored: StoredDelivery = {
    messageId,
    hook,
    channelOpen,
    botWasPresent: delivery.botWasPresent === channelOpen ? undefined : delivery.botWasPresent,
    mayAttach,
    plain,
    rejected,
    shownVersion,
    shownTurn,
    failures,
    ping: delivery.ping ?? undefined,
  };
  return JSON.stringify(stored);
}

/** What the column holds while the game's board is this message. */
export function boardFragment(messageId: string | null): string {
  return `"messageId":${JSON.stringify(messageId)}`;
}

function playerColumn(player: Player | null): string {
  return player ? (userIdOf(player) ?? ERASED_ID) : ANYONE_ID;
}

function stateOf(game: Game): StoredState {
  const playing = game.phase === 'playing' ? game : null;
  const over = game.phase === 'over' ? game : null;
  const { source } = game;
  const { kind, rules, opening, first, pace, rated, style, controls, setUp, again, keepsColours } = game.setup;
  return {
    setup: {
      kind,
      rules,
      opening,
      first,
      pace,
      level: levelOf(game.players[1]),
      rated,
      style,
      controls,
      setUp,
      again,
      keepsColours,
    },
    tournament: source.type === 'tournament' ? { id: source.id, name: source.name, round: source.round } : undefined,
    isMatched: game.players[1]?.type === 'computer' ? game.players[1].isMatched : undefined,
    assistance: (hasBegun(game) && game.assistance) || undefined,
    locale: game.locale,
    guestLocale: game.guestLocale ?? undefined,
    marks: game.marks,
    seed: game.seed,
    interactions: game.interactions,
    lastTaps: game.lastTaps.some(Boolean) ? game.lastTaps : undefined,
    usedAt: game.usedAt,
    opener: game.opener,
    turn: turnNumber(game),
    turnBeganAt: isOpen(game) ? game.clock.startedAt : game.endedAt,
    creditedUntil:
      isOpen(game) && game.clock.creditedUntil > game.clock.startedAt ? game.clock.creditedUntil : undefined,
    allowance:
      playing && playing.clock.allowance !== turnAllowance(pace, playing.players[1])
        ? playing.clock.allowance
        : undefined,
    reserve: playing?.clock.reserve,
    pausedWith: playing?.clock.pausedWith,
    alert: seatToPing(game),
    moves: hasBegun(game) ? game.moves : [],
    choices: hasBegun(game) && game.choices.length > 0 ? game.choices : undefined,
    offer: playing?.offer ?? null,
    declined: playing?.turn.declined ?? [],
    followsUndo: playing?.turn.followsUndo || undefined,
    offersTakenBack: playing?.turn.offersTakenBack || undefined,
    pickedColumn: playing?.turn.pickedColumn ?? null,
    cursor: playing?.turn.cursor ?? null,
    tappedSlot: playing?.turn.tappedSlot ?? undefined,
    suggested: playing?.turn.suggested ?? undefined,
    outcome: game.phase === 'unplayed' ? { type: 'abort', reason: game.reason } : (over?.outcome ?? null),
    ratingChanges: over?.ratingChanges ?? null,
    closed: over?.closedBy === 'both',
    closedBy: typeof over?.closedBy === 'number' ? over.closedBy : undefined,
  };
}

function choicesIn({ choices, swap2, openingLength, xSeat, opener }: StoredState): readonly Choice[] {
  if (choices) return choices;
  if (openingLength === 3) return [xSeat === opener ? 'o' : 'x'];
  if (openingLength === 5) return ['add', xSeat === opener ? 'x' : 'o'];
  return swap2 === 'place-two' || swap2 === 'choose-back' ? ['add'] : [];
}

function sourceIn({ rematch_of: of }: GameRow, { tournament }: StoredState): Source {
  if (tournament) return { type: 'tournament', ...tournament };
  return of === null ? { type: 'command' } : { type: 'rematch', of };
}

export function fromRow(row: GameRow): SavedGame {
  return { game: gameIn(row, JSON.parse(row.state)), delivery: deliveryIn(row.board) };
}

/** Losing track of its board costs a game nothing: the next click on it adopts it again. */
const LOST_TRACK: Delivery = { ...UNPOSTED, channelOpen: false, botWasPresent: false };

function deliveryIn(column: string): Delivery {
  try {
    const stored: StoredDelivery = JSON.parse(column);
    const {
      messageId,
      hook: token,
      channelOpen,
      botWasPresent = channelOpen,
      mayAttach,
      rejected = null,
      shownVersion,
      shownTurn,
      failures,
      ping = null,
    } = stored;
    const isSound =
      Number.isInteger(shownVersion + shownTurn + failures) && (messageId === null || BigInt(messageId) > 0);
    return isSound
      ? { messageId, token, channelOpen, botWasPresent, mayAttach, rejected, shownVersion, shownTurn, failures, ping }
      : LOST_TRACK;
  } catch {
    return LOST_TRACK;
  }
}

function gameIn(row: GameRow, state: StoredState): Game {
  const { kind, rules, opening, first, pace, level, rated, style, controls, setUp, again, keepsColours } = state.setup;
  const setup = { kind, rules, opening, first, pace, rated, style, controls, setUp, again, keepsColours };
  const { locale, marks, seed, opener, interactions, turn, moves, outcome } = state;
  const header: Header = {
    id: row.id,
    destination: { guildId: row.guild_id, channelId: row.channel_id },
    source: sourceIn(row, state),
    version: row.version,
    setup,
    locale,
    guestLocale: state.guestLocale ?? null,
    marks,
    seed,
    opener,
    interactions,
    lastTaps: state.lastTaps ?? [null, null],
    usedAt: state.usedAt ?? [state.turnBeganAt, state.turnBeganAt],
  };
  const playerOf = (id: string): Player => (id === ERASED_ID ? { type: 'erased' } : member(id));
  const host = playerOf(row.host_id);
  const guest: Player = level
    ? { type: 'computer', id: row.guest_id, level, isMatched: state.isMatched }
    : playerOf(row.guest_id);
  const clock = (allowance: number): Clock => ({
    allowance,
    startedAt: state.turnBeganAt,
    deadline: present(row, 'deadline'),
    creditedUntil: state.creditedUntil ?? state.turnBeganAt,
    reserve: state.reserve,
    pausedWith: state.pausedWith,
  });

  if (turn === 0) {
    const players = [host, row.guest_id === ANYONE_ID ? null : guest] as const;
    return outcome?.type === 'abort'
      ? Object.assign(header, {
          phase: 'unplayed',
          players,
          reason: outcome.reason,
          endedAt: present(row, 'ended_at'),
        } as const)
      : Object.assign(header, { phase: 'challenge', players, clock: clock(challengeAllowance(setup.pace)) } as const);
  }
  const [players, choices, assistance] = [[host, guest] as const, choicesIn(state), state.assistance ?? null];
  if (outcome) {
    const { ratingChanges, closed, closedBy = null } = state;
    const endedAt = present(row, 'ended_at');
    return Object.assign(header, {
      phase: 'over',
      players,
      moves,
      choices,
      assistance,
      lastTurn: turn,
      outcome,
      endedAt,
      ratingChanges,
      closedBy: closed ? 'both' : closedBy,
    } as const);
  }
  const {
    alert,
    declined,
    followsUndo = false,
    offersTakenBack = 0,
    pickedColumn,
    cursor,
    tappedSlot = null,
    suggested = null,
    offer,
  } = state;
  return Object.assign(header, {
    phase: 'playing',
    players,
    moves,
    choices,
    assistance,
    turn: {
      number: turn,
      ping: alert,
      declined,
      followsUndo,
      offersTakenBack,
      pickedColumn,
      cursor,
      tappedSlot,
      suggested,
    },
    clock: clock(state.allowance ?? turnAllowance(setup.pace, guest)),
    offer,
  } as const);
}

function present(row: GameRow, column: 'deadline' | 'ended_at'): number {
  const time = row[column];
  if (time === null) throw new Error(`it has no ${column}`);
  return time;
}
