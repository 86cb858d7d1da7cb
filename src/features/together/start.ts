// Starting a channel's game.
import { ButtonStyle } from 'discord.js';
import { BOARD_IDS } from '../../boards/ids.js';
import { gameTitle } from '../../boards/screens/names.js';
import type { Level } from '../../computer/levels/levels.js';
import { button, notice } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import { channelMention } from '../../discord/formatting.js';
import { choiceOption, type Options } from '../../discord/options.js';
import { notInvited } from '../../discord/permissions.js';
import type { RuleSetName } from '../../engine/index.js';
import { createGame, LIMITS } from '../../game/challenge.js';
import { crowdOf } from '../../game/crowd.js';
import { CROWD_PACES, type CrowdPace, levelToKeep } from '../../game/players.js';
import { ordinaryPolicy } from '../../game/policy.js';
import { chooseSetup, FIRSTS, type Setup, type SetupOptions, setupRefusal } from '../../game/setup.js';
import { KINDS, type Kind, type KindName, levelsOf } from '../../kinds/index.js';
import { computerFor, finishedGame, type PlayParts, refuseSetup } from '../play/index.js';
import { admit, boardLocale, type Settings } from '../settings/index.js';
import { addCrowd } from './storage.js';

const MATCH = { againstComputer: true, inServer: true };
const POLICY = { ...ordinaryPolicy(false), allowsHelp: false };

type Asked = Omit<SetupOptions, 'ruleSet' | 'pace'> & { rules?: RuleSetName; level?: Level; pace?: CrowdPace };

/** Those of `start` that make sense with no opponent and no rating. */
export function togetherOptions(kind: Kind): Options {
  const { options, computer } = kind;
  const { rated, ...terms } = options.terms ?? {};
  return {
    pace: choiceOption('option.crowd-pace', CROWD_PACES, (pace) => `pace.${pace}`),
    ...(computer && { level: choiceOption('option.crowd-level', levelsOf(kind), (level) => `level.${level}`) }),
    ...options.board,
    first: choiceOption('option.crowd-first', FIRSTS, (first) => `crowd.first-${first}`),
    ...terms,
  };
}

export async function start(parts: PlayParts, exchange: Exchange, kind: KindName, asked: Asked): Promise<void> {
  const { level, pace = CROWD_PACES[0], rules: ruleSet, ...options } = asked;
  const settings = await admit(parts.database.db, exchange);
  if (!settings) return;
  const setup = chooseSetup(kind, { ruleSet, ...options }, MATCH, settings);
  const refusal = setupRefusal(setup, MATCH, level !== undefined);
  await (refusal ? refuseSetup(exchange, setup, refusal) : launch(parts, exchange, settings, { setup, pace, level }));
}

/** Anyone may press it, and is then the new game's starter. */
export async function playAgain(parts: PlayParts, exchange: Exchange, { gameId }: { gameId: string }): Promise<void> {
  const finished = await finishedGame(parts, exchange, gameId);
  const crowd = finished && crowdOf(finished);
  const settings = crowd && (await admit(parts.database.db, exchange));
  if (!finished || !crowd || !settings) return;
  const { setup, players } = finished;
  await launch(parts, exchange, settings, { setup, pace: crowd.pace, level: levelToKeep(players[1]) });
}

async function launch(
  parts: PlayParts,
  exchange: Exchange,
  settings: Settings,
  { setup, pace, level }: { setup: Setup; pace: CrowdPace; level?: Level },
): Promise<void> {
  const { database, games, referee, newSeed, now } = parts;
  const { caller, t } = exchange;
  const { guildId, channelId, userId } = caller;
  if (!guildId) return exchange.say('refusal.servers-only');
  if (caller.isForcedPrivate) return exchange.say('refusal.private-only');
  // Without the bot, a board can be edited only for a quarter of an hour after a click.
  if (pace !== CROWD_PACES[0] && !caller.botIsPresent) return exchange.tell(notInvited(exchange));
  const { computer, takesMarks } = KINDS[setup.kind];
  const game = createGame(
    {
      id: exchange.id,
      destination: { guildId, channelId },
      players: [
        { type: 'crowd', id: guildId, pace },
        await computerFor(parts, guildId, setup.kind, level ?? (computer && 'matched')),
      ],
      policy: POLICY,
      setup,
      locale: boardLocale(settings, exchange),
      marks: takesMarks ? settings.marks : null,
      seed: newSeed(),
    },
    now(),
  );
  // Before the game, so that no crash leaves a game that takes no votes. A row that gets no game is swept up later.
  await addCrowd(database.db, game.id, userId);
  const inUse = await channelsInUse(parts, guildId);
  const commit = await referee.start(game, exchange, { silentAbout: ['seat-taken', 'too-many-games'] });
  if (commit.type !== 'failed') return;
  if (commit.refusal === 'too-many-games') {
    return exchange.tell(notice(`${t('crowd.too-many', LIMITS)}\n${inUse.map(channelMention).join(' ')}`));
  }
  const current = (await games.crowdGameIn(caller))?.game;
  if (!current) return exchange.say('notice.try-again');
  const repost = button(BOARD_IDS.crowdBoard.write({ gameId: current.id }), t('button.board'), ButtonStyle.Primary);
  await exchange.tell(notice(t('crowd.has-one', { game: gameTitle(t, current) }), repost));
}

/** Discord does not tell the bot of a deleted channel. So at the server's limit it asks, and closes the games that were there. */
async function channelsInUse({ games, messenger, referee }: PlayParts, guildId: string): Promise<string[]> {
  const open = await games.openGamesOf(guildId);
  const inUse: string[] = [];
  for (const { game } of open) {
    const { channelId } = game.destination;
    const isGone = open.length >= LIMITS.games && (await messenger.isDeleted(channelId));
    if (isGone) await referee.act(game.id, { type: 'abort', reason: 'unreachable' });
    else inUse.push(channelId);
  }
  return inUse;
}
