// A host bot's questions about stats and leaderboards. They get the figures that the commands show.
import type { Db } from '../database/index.js';
import { isId } from '../discord/options.js';
import { kindAsked } from '../features/kind-commands.js';
import { bestLevelIn, loadLeaderboard, loadStats } from '../features/ratings/index.js';
import { KIND_COMMANDS, KIND_LIST, KINDS, type KindName, type Ladder } from '../kinds/index.js';
import { countsPoints } from '../scoring/standing.js';
import type { Leaderboard, MemberStats, Scope } from './host-types.js';

export async function readStats(db: Db, userId: string, scope: Scope): Promise<MemberStats> {
  if (!isId(userId)) throw new RangeError("stats needs a user, or a user's id.");
  const { guildId, kind, ladder } = readScope(scope);
  const { againstMembers, ratings, levels } = await loadStats(db, guildId, kind, userId, userId);
  const rated = ratings.find((rating) => rating.ladder === ladder);
  return { ...againstMembers, rating: rated ? Math.round(rated.rating) : null, bestLevel: bestLevelIn(levels) };
}

export async function readLeaderboard(db: Db, scope: Scope & { page?: number }): Promise<Leaderboard> {
  const { guildId, ladder } = readScope(scope);
  const { page = 1 } = scope;
  if (!Number.isInteger(page) || page < 1) throw new RangeError(`page must be a whole number from 1, not ${page}.`);
  const { pages, rows } = await loadLeaderboard(db, guildId, ladder, page - 1, '');
  return {
    pages,
    rows: (page > pages ? [] : rows).map(({ place, user_id: userId, points, rating, wins, losses, draws }) => {
      return { place, userId, score: countsPoints(ladder) ? points : Math.round(rating), wins, losses, draws };
    }),
  };
}

function readScope(scope: Scope | undefined): { guildId: string; kind: KindName; ladder: Ladder } {
  if (!scope || !isId(scope.guildId)) throw new RangeError("guildId must be a server's id.");
  const { guildId, game = KIND_LIST[0].name, rules } = scope;
  const command = KIND_LIST.find(({ name }) => name === game);
  if (!command) throw new RangeError(`game must be one of ${KIND_COMMANDS.join(', ')}, not "${game}".`);
  // Both names of the usual rules are taken: the one in `gameEnd`, and the one in the option `rules`.
  const choices = command.options.leaderboard?.rules?.choices ?? [];
  const known = [...new Set([command.rulesFor({}).ruleSet, ...choices.map(({ value }) => value)])];
  if (rules !== undefined && !known.includes(rules))
    throw new RangeError(`rules must be one of ${known.join(', ')} in ${game}, not "${rules}".`);
  const kind = kindAsked(command, rules);
  const { ladders } = KINDS[kind];
  return { guildId, kind, ladder: ladders.find((name) => name === rules) ?? ladders[0] };
}
