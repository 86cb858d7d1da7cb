// The ways into a game: a start command, an accepted challenge and a rematch, each with its "start over".
import { apply } from '../../game/apply.js';
import { CHALLENGE_COOLDOWN, createGame, LIMITS, mayChallengeAgainAt } from '../../game/challenge.js';
import { settle } from '../../game/clock.js';
import { ANYONE, ERASED, type Game, hasBegun, otherSeat, seatOf } from '../../game/game.js';
import { isRefusal } from '../../game/refusal.js';
import type { Settings } from '../../game/settings.js';
import {
  chooseSetup,
  type Kind,
  rematchSetup,
  type Setup,
  SIZES,
  setupRefusal,
  type Wishes,
} from '../../game/setup.js';
import { nearestLocale } from '../../i18n/index.js';
import { mention, relativeTime } from '../../view/components.js';
import { componentId, packSetup } from '../../view/ids.js';
import { busyPrompt } from '../../view/prompts.js';
import type { Context } from '../context.js';
import type { Exchange } from '../discord/exchange.js';
import type { Manner } from '../play/referee.js';
import { admit } from './access.js';
import type { Member } from './command.js';
import { explain } from './play.js';

/** A game that the caller has agreed to give up. That happens only once nothing else stands in the way. */
export interface Sacrifice {
  readonly gameId: string;
  readonly onlyIfFree: boolean;
}

interface Plan {
  readonly guest: string;
  readonly setup: Setup;
  readonly rematchOf?: string;
  readonly sacrifice?: Sacrifice;
}

type StartOverId = (currentId: string, onlyIfFree: 0 | 1) => string;

export async function startByCommand(
  context: Context,
  exchange: Exchange,
  kind: Kind,
  { opponent, open, ...wishes }: Wishes & { opponent?: Member; open?: boolean },
): Promise<void> {
  const { caller } = exchange;
  const botId = context.botId();
  if (opponent && open) return exchange.say('refusal.open-and-opponent');
  if (opponent?.id === caller.userId) return exchange.say('refusal.self');
  if (opponent?.isBot && opponent.id !== botId) return exchange.say('refusal.other-bot');

  const guest = open ? ANYONE : (opponent?.id ?? botId);
  const settings = await admit(context, exchange);
  if (!settings) return;
  const circumstances = { againstComputer: guest === botId, inServer: caller.guildId !== null };
  const setup = chooseSetup(kind, wishes, {
    ...circumstances,
    defaultPace: settings.pace,
    textByDefault: settings.textByDefault,
  });
  const refusal = setupRefusal(setup, circumstances);
  if (refusal) return exchange.say(`refusal.${refusal}`, { ...SIZES[kind], size: setup.rules.size });
  await launch(context, exchange, settings, { guest, setup });
}

export async function startOver(context: Context, exchange: Exchange, plan: Plan): Promise<void> {
  const settings = await admit(context, exchange);
  if (settings) await launch(context, exchange, settings, plan);
}

/** Sides are swapped. The first player to ask sends a challenge, and the second accepts it. */
export async function rematch(
  context: Context,
  exchange: Exchange,
  finishedId: string,
  sacrifice?: Sacrifice,
): Promise<void> {
  const finished = (await context.store.games.load(finishedId))?.game;
  if (!finished) return exchange.say('refusal.unknown-game');
  const seat = seatOf(finished, exchange.caller.userId);
  if (seat === null) return exchange.say('refusal.not-your-game');
  if (!finished.outcome) return exchange.say('refusal.not-over');
  const guest = finished.players[otherSeat(seat)];
  if (guest === ERASED) return exchange.say('refusal.opponent-gone');
  if (await joinRematch(context, exchange, finishedId, sacrifice)) return;

  const { setup } = finished;
  const terms = setup.level ? setup : rematchSetup(setup, finished.opener !== seat);
  await startOver(context, exchange, { guest, setup: terms, rematchOf: finishedId, sacrifice });
}

async function joinRematch(
  context: Context,
  exchange: Exchange,
  finishedId: string,
  sacrifice?: Sacrifice,
): Promise<boolean> {
  const existing = (await context.store.games.openRematchOf(finishedId))?.game;
  if (!existing) return false;
  if (existing.id === exchange.id) exchange.leaveToTwin();
  else if (hasBegun(existing) || existing.players[0] === exchange.caller.userId)
    await exchange.say('refusal.rematch-exists');
  else await accept(context, exchange, existing.id, sacrifice, { fromElsewhere: true });
  return true;
}

export async function accept(
  context: Context,
  exchange: Exchange,
  challengeId: string,
  sacrifice?: Sacrifice,
  manner?: Manner,
): Promise<void> {
  const { store, referee, now } = context;
  if (!(await admit(context, exchange))) return;
  const action = { type: 'challenge', answer: 'accept', by: exchange.caller.userId } as const;
  const challenge = (await store.games.load(challengeId))?.game;
  if (!challenge) return exchange.say('refusal.unknown-game');
  // If the challenge cannot be accepted, the referee says why, and the caller keeps the game that they have.
  const isOpen = !isRefusal(apply(settle(challenge, now(), true), action, now()));
  if (isOpen && sacrifice && !(await giveUp(context, exchange, sacrifice))) return;

  const startOverId: StartOverId = (currentId, free) => componentId('leave-accept', currentId, free, challengeId);
  let verdict = await referee.act(challengeId, action, exchange, manner);
  if (verdict.type === 'no-seat' && verdict.refusal === 'seat-taken') {
    if (await offerStartOver(context, exchange, startOverId)) return;
    verdict = await referee.act(challengeId, action, exchange, manner);
  }
  await explain(exchange, verdict);
}

async function launch(context: Context, exchange: Exchange, settings: Settings, plan: Plan): Promise<void> {
  const { guest, setup, rematchOf = null, sacrifice } = plan;
  const { caller, interaction } = exchange;
  if (setup.level === null && !(await mayChallenge(context, exchange, guest))) return;
  if (sacrifice && !(await giveUp(context, exchange, sacrifice))) return;

  const game: Game = createGame(
    {
      id: exchange.id,
      guildId: caller.guildId,
      channelId: caller.channelId,
      players: [caller.userId, guest],
      setup,
      locale: settings.locale ?? nearestLocale(interaction.locale),
      marks: setup.kind === 'tictactoe' ? settings.marks : null,
      seed: context.newSeed(),
      rematchOf,
    },
    context.now(),
  );
  let started = await context.referee.start(game, exchange);
  if (started === 'seat-taken') {
    const startOverId: StartOverId = (currentId, free) =>
      rematchOf
        ? componentId('leave-rematch', currentId, free, rematchOf)
        : componentId('leave-start', currentId, free, guest, packSetup(setup));
    if (await offerStartOver(context, exchange, startOverId)) return;
    started = await context.referee.start(game, exchange);
  }
  if (started === 'exists') {
    if (!rematchOf || !(await joinRematch(context, exchange, rematchOf))) exchange.leaveToTwin();
  } else if (started !== 'started') {
    await exchange.say(`refusal.${started}`, LIMITS);
  }
}

async function mayChallenge({ store, now }: Context, exchange: Exchange, guest: string): Promise<boolean> {
  const { caller } = exchange;
  if (caller.isAloneWithBot || caller.isForcedPrivate) {
    await exchange.say(caller.isAloneWithBot ? 'refusal.alone-here' : 'refusal.private-only');
    return false;
  }
  if (guest === ANYONE) return true;
  const recent = (await store.games.endedSince(guest, now() - CHALLENGE_COOLDOWN)).map(({ game }) => game);
  // An erased challenger may be the caller, who would otherwise only need /game forget to ping again.
  const theirs = recent.filter(({ players }) => players[1] === guest && [caller.userId, ERASED].includes(players[0]));
  const allowedAt = mayChallengeAgainAt(theirs);
  if (allowedAt !== null)
    await exchange.say('refusal.cooldown', { player: mention(guest), time: relativeTime(allowedAt) });
  return allowedAt === null;
}

/** False if the caller's game here turns out to be over, perhaps only now that its deadline is looked at. */
async function offerStartOver(
  { store, referee }: Context,
  exchange: Exchange,
  startOverId: StartOverId,
): Promise<boolean> {
  const currentId = await store.games.seatedGameId(exchange.caller.userId, exchange.caller.channelId);
  const verdict = currentId ? await referee.act(currentId, null, null) : null;
  if (verdict?.type !== 'done' || verdict.game.outcome) return false;
  await exchange.tell(busyPrompt(exchange.t, verdict.game, (free) => startOverId(verdict.game.id, free)));
  return true;
}

/** Whether to go on: the game is out of the way, perhaps since earlier, and no other process has taken the click. */
async function giveUp({ referee }: Context, exchange: Exchange, { gameId, onlyIfFree }: Sacrifice): Promise<boolean> {
  const action = { type: 'leave', startingOver: true, onlyIfFree, by: exchange.caller.userId } as const;
  const verdict = await referee.act(gameId, action, exchange);
  if (verdict.type === 'refused' && verdict.refusal !== 'game-over') {
    await explain(exchange, verdict);
    return false;
  }
  return verdict.type !== 'answered';
}
