// Each kind's `tournament` command.
import { ChannelType } from 'discord.js';
import { notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { mention, messageLink } from '../../../discord/formatting.js';
import { mayStartThreads, missingToPost, notInvited } from '../../../discord/permissions.js';
import type { RuleSetName } from '../../../engine/index.js';
import { isSlowPace } from '../../../game/clock.js';
import { chooseSetup, type Setup, type SetupOptions, setupRefusal } from '../../../game/setup.js';
import { KINDS, type KindName } from '../../../kinds/index.js';
import { newMessage } from '../../../live/message.js';
import { refuseSetup } from '../../play/index.js';
import { admit, boardLocale, type Settings } from '../../settings/index.js';
import type { TournamentParts } from '../parts.js';
import { tableDrawing } from '../publish.js';
import { withNextRoundAt } from '../schedule.js';
import { addTournament, type OpenTournament, TABLES } from '../storage/tournaments.js';
import { DEFAULT_BREAK, type Format, LIMITS, type Rights, type Tournament } from '../tournament.js';
import { type AskedTimes, readTimes } from './times.js';

interface Asked extends Pick<SetupOptions, 'size' | 'line' | 'opening' | 'pace'>, AskedTimes {
  readonly games?: number;
  readonly name?: string;
  readonly format?: Format;
  readonly rounds?: number;
  readonly rules?: RuleSetName;
}

const MATCH = { againstComputer: false, inServer: true };

/** Null if the bot cannot post here unasked, and the caller has been told what is missing. */
export async function rightsHere({ messenger }: TournamentParts, exchange: Exchange): Promise<Rights | null> {
  const { caller, interaction, t } = exchange;
  const permissions = missingToPost(t, interaction);
  // A command from a private thread does not add the bot to it, and its permissions do not show that.
  const isPrivateThread = interaction.channel.type === ChannelType.PrivateThread;
  if (!caller.botIsPresent) await exchange.tell(notInvited(exchange));
  else if (permissions) await exchange.say('tournament.lacking', { permissions });
  else if (isPrivateThread && !(await messenger.canSee(caller.channelId)))
    await exchange.say('tournament.private-thread', { bot: mention(interaction.application_id) });
  else
    return { mayThread: mayStartThreads(interaction), mayAttach: caller.mayAttach, parentId: caller.channelIds.at(1) };
  return null;
}

export async function create(parts: TournamentParts, exchange: Exchange, kind: KindName, asked: Asked): Promise<void> {
  const [{ database }, createdAt] = [parts, parts.now()];
  const { guildId, channelId, userId } = exchange.caller;
  const { format = 'swiss', rounds = null } = asked;
  if (!guildId) return exchange.say('refusal.servers-only');
  if (format === 'round-robin' && rounds !== null) return exchange.say('tournament.rounds-need-swiss');
  const settings = await admit(database.db, exchange);
  if (!settings) return;
  const setup = setupOf(kind, asked, settings);
  const refusal = setupRefusal(setup, MATCH, false);
  if (refusal) return refuseSetup(exchange, setup, refusal);
  const times = readTimes(exchange.t, asked, createdAt);
  if (typeof times === 'string') return exchange.tell(notice(times));
  const isAllAtOnce = format === 'round-robin' && isSlowPace(setup.pace);
  if (times.window && isSlowPace(setup.pace)) return exchange.say('tournament.window-needs-live');
  if (times.break !== undefined && isAllAtOnce) return exchange.say('tournament.no-break');
  const rights = await rightsHere(parts, exchange);
  if (!rights) return;

  const tournament: Tournament = {
    id: exchange.id,
    version: 1,
    guildId,
    channelId,
    organiserId: userId,
    terms: {
      name: tidyName(asked.name),
      format,
      rounds,
      games: asked.games ?? null,
      break: times.break ?? DEFAULT_BREAK,
      window: times.window ?? null,
      isAllAtOnce,
      // The pairing decides who opens, and makes them the host.
      setup: { ...setup, first: 'me' },
      locale: boardLocale(settings, exchange),
      isLocaleFixed: settings.locale !== null,
      marks: KINDS[kind].takesMarks ? settings.marks : null,
    },
    rights,
    createdAt,
    hasStarted: false,
    entrants: [],
    others: [],
    barred: [],
    rounds: [],
    reserve: [],
    nextRoundAt: null,
    window: null,
    remindAt: null,
    pausedAt: null,
    ending: null,
    news: [],
    newsSent: 0,
  };
  await open(
    parts,
    exchange,
    times.starts ? withNextRoundAt(tournament, createdAt + times.starts, createdAt) : tournament,
  );
}

function setupOf(kind: KindName, { rules: ruleSet, size, line, opening, pace }: Asked, settings: Settings): Setup {
  const fair = KINDS[kind].fairOpening?.(ruleSet);
  return chooseSetup(kind, { ruleSet, size, line, pace, opening: opening ?? fair }, MATCH, settings);
}

/** One line, with nothing that could turn the text after it round. Joiners stay, since emoji and scripts need them. */
function tidyName(typed = ''): string | null {
  const name = typed
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : null;
}

/** If this process fails to post the notice, the director does. */
async function open(
  { database: { db }, live, now }: TournamentParts,
  exchange: Exchange,
  tournament: Tournament,
): Promise<void> {
  const { id, guildId } = tournament;
  const { caller, t } = exchange;
  const complaint = (others: OpenTournament[]): string[] | null => {
    const own = caller.isModerator ? [] : others.filter(({ organiser_id }) => organiser_id === caller.userId);
    const links = (rows: OpenTournament[]): string[] =>
      rows.map((row) => messageLink(guildId, row.channel_id, row.message_id ?? ''));
    if (own.length > 0) return [t('tournament.has-one'), ...links(own)];
    return others.length >= LIMITS.open ? [t('tournament.too-many', LIMITS), ...links(others)] : null;
  };
  const table = newMessage({ topic: TABLES, id }, tournament);
  const added = await addTournament(db, { tournament, table }, complaint);
  if (added === 'exists') return exchange.leaveToOtherProcess();
  if (added !== 'added') return exchange.tell(notice(added.join('\n')));
  const { delivery } = await live.show(table, tableDrawing(tournament, []), ['reply'], exchange);
  await live.record(table, { ...delivery, token: null }, now());
}
