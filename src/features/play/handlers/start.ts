// Starting a game for the member who asks.

import type { Commit } from '../../../boards/committed.js';
import { BEST_WITHOUT_SEARCH, LEVELS, type Level } from '../../../computer/levels/levels.js';
import type { Exchange } from '../../../discord/exchange.js';
import type { NamedUser } from '../../../discord/options.js';
import { packValues, unpackValues } from '../../../discord/packed-values.js';
import type { Move, RuleSetName } from '../../../engine/index.js';
import { createGame } from '../../../game/challenge.js';
import type { Series } from '../../../game/game.js';
import { setupWithNamedStart } from '../../../game/named-start.js';
import { member, type Player, userIdOf } from '../../../game/players.js';
import { type Setup, type SetupOptions, type SetupRefusal, setupRefusal } from '../../../game/setup.js';
import { localeOf, seatOf } from '../../../game/state.js';
import { commandOf, computerFault, KINDS, type KindName } from '../../../kinds/index.js';
import { matchLevel } from '../../ratings/index.js';
import { admit, boardLocale, type Settings } from '../../settings/index.js';
import { PLAY_IDS } from '../ids.js';
import type { PlayParts } from '../parts.js';
import { startOptions } from '../start-options.js';
import { mayChallenge } from './may-challenge.js';
import { matchOrPost } from './open-challenge.js';
import { enterOrOfferStartOver, type GameToLeave, giveUp } from './start-over.js';

type AskedGame = Omit<SetupOptions, 'ruleSet'> & {
  rules?: RuleSetName;
  opponent?: NamedUser;
  open?: boolean;
  level?: Level;
};

export interface WantedGame {
  readonly guest: Player | null;
  readonly setup: Setup;
  readonly rematchOf?: string;
  readonly series?: Series;
  /** The moves from which it goes on, and a move for its first board to point out. */
  readonly moves?: readonly Move[];
  readonly suggested?: Move | null;
  readonly toLeave?: GameToLeave;
  /** The button that asks for this game again, once the member agrees to give up the one that they have. */
  readonly startOverId: (current: GameToLeave) => string;
  /** What is known of the guest. */
  readonly guestRoleIds?: readonly string[];
  readonly guestLocale?: string;
}

export async function start(
  parts: PlayParts,
  exchange: Exchange,
  kind: KindName,
  asked: AskedGame,
  toLeave?: GameToLeave,
): Promise<void> {
  const { opponent, open, level, rules: ruleSet, ...options } = asked;
  const { caller } = exchange;
  const botId = parts.botId();
  if (opponent && open) return exchange.say('refusal.open-and-opponent');
  if (opponent?.id === caller.userId) return exchange.say('refusal.self');
  if (opponent?.isBot && opponent.id !== botId) return exchange.say('refusal.other-bot');

  const settings = await admit(parts.database.db, exchange);
  if (!settings) return;
  const guestId = open ? null : (opponent?.id ?? botId);
  const match = { againstComputer: guestId === botId, inServer: caller.guildId !== null };
  const setup = setupWithNamedStart(kind, { ruleSet, ...options }, match, settings);
  if (typeof setup === 'string') return exchange.say(`refusal.${setup}`);
  const refusal = setupRefusal(setup, match, level !== undefined);
  if (refusal) return refuseSetup(exchange, setup, refusal);
  const guest = match.againstComputer
    ? await computerFor(parts, caller.userId, kind, level)
    : guestId === null
      ? null
      : member(guestId);
  await launch(parts, exchange, settings, {
    guest,
    setup,
    moves: setup.again?.moves,
    toLeave,
    startOverId: (current) =>
      PLAY_IDS.leaveAndStart.write({
        ...current,
        kind,
        options: packValues(startOptions(KINDS[commandOf(kind)]), asked),
      }),
    guestRoleIds: opponent?.roleIds,
    guestLocale: guest?.type === 'member' ? await lastLocale(parts, guest.id, caller.channelId) : undefined,
  });
}

/** Discord tells a member's language only when they act, so a challenge goes by their last game in the channel. */
async function lastLocale({ games }: PlayParts, userId: string, channelId: string): Promise<string | undefined> {
  const game = (await games.lastEndedIn(userId, channelId))?.game;
  return game?.phase === 'over' ? localeOf(game, seatOf(game, userId) ?? 0) : undefined;
}

export function refuseSetup(exchange: Exchange, { kind, rules, opening }: Setup, refusal: SetupRefusal): Promise<void> {
  const values = {
    ...KINDS[kind].sizes,
    size: rules.size,
    opening: exchange.t(`opening.${opening}`),
    game: exchange.t(`name.${kind}`),
  };
  return exchange.say(`refusal.${refusal}`, values);
}

/** With no level named, it is the game's default, which may follow the member's results. */
export async function computerFor(
  { database, computer, botId }: PlayParts,
  userId: string,
  kind: KindName,
  named?: Level | 'matched',
): Promise<Player> {
  const level = named ?? KINDS[kind].computer?.defaultLevel ?? 'random';
  if (level !== 'matched') return { type: 'computer', id: botId(), level };
  const matched = await matchLevel(database.db, userId, kind);
  const canRun = !computerFault(computer) || LEVELS.indexOf(matched) <= LEVELS.indexOf(BEST_WITHOUT_SEARCH);
  return {
    type: 'computer',
    id: botId(),
    level: canRun ? matched : BEST_WITHOUT_SEARCH,
    isMatched: canRun || undefined,
  };
}

/** The button's id is turned back into the command's options, and goes through every check that those do. */
export function startOver(
  parts: PlayParts,
  exchange: Exchange,
  { kind, options, ...toLeave }: GameToLeave & { kind: KindName; options: string },
): Promise<void> {
  const asked = unpackValues(startOptions(KINDS[commandOf(kind)]), options);
  return asked ? start(parts, exchange, kind, asked, toLeave) : exchange.say('refusal.unknown-control');
}

/** Null if it was refused before it reached the referee. A rematch that exists already is left to the caller. */
export async function launch(
  parts: PlayParts,
  exchange: Exchange,
  settings: Settings,
  { guest, setup, rematchOf, series, moves, suggested, toLeave, startOverId, guestRoleIds, guestLocale }: WantedGame,
): Promise<Commit | null> {
  const { userId, guildId, channelId } = exchange.caller;
  if (guest?.type !== 'computer' && !(await mayChallenge(parts, exchange, settings, userIdOf(guest), guestRoleIds)))
    return null;
  if (toLeave && !(await giveUp(parts, exchange, toLeave))) return null;

  const locale = boardLocale(settings, exchange);
  const game = createGame(
    {
      id: exchange.id,
      destination: { guildId, channelId },
      rematchOf,
      series,
      players: [member(userId), guest],
      setup,
      locale,
      guestLocale: settings.locale || guestLocale === locale ? null : guestLocale,
      marks: KINDS[setup.kind].takesMarks ? settings.marks : null,
      seed: parts.newSeed(),
      moves,
    },
    parts.now(),
  );
  return enterOrOfferStartOver(
    parts,
    exchange,
    (silentAbout) =>
      guest
        ? parts.referee.start(game, exchange, { suggested, silentAbout: [...silentAbout, 'rematch-exists'] })
        : matchOrPost(parts, exchange, game, silentAbout),
    startOverId,
    guest?.type === 'computer',
  );
}
