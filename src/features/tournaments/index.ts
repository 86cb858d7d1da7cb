// Swiss and round-robin tournaments, built on ordinary games. It owns `tournaments` and `entrants`.

import { BOARD_IDS } from '../../boards/ids.js';
import { placeOf } from '../../database/index.js';
import { click } from '../../discord/handlers.js';
import { choiceOption, integerOption, textOption } from '../../discord/options.js';
import type { Feature } from '../feature.js';
import { kindCommands } from '../kind-commands.js';
import { PACE_OPTION } from '../play/index.js';
import { direct } from './director.js';
import { create } from './handlers/create.js';
import { agreeToResult, getReady, joinTournament, leaveTournament, quit, showStandings } from './handlers/enter.js';
import { exportTournament } from './handlers/export.js';
import * as manage from './handlers/manage.js';
import { IDS } from './ids.js';
import type { TournamentParts } from './parts.js';
import { eraseMember, erasePlace, lastUsedAt, ranksOf } from './storage/members.js';
import { TABLES } from './storage/tournaments.js';
import { FORMATS, LIMITS } from './tournament.js';

export { finalStandings } from './standings.js';
export type { Tournament } from './tournament.js';

const LONGEST_TIME = 40;

const event = {
  name: textOption('option.tournament-name', LIMITS.name),
  format: choiceOption('option.format', FORMATS, (format) => `format.${format}`),
  rounds: integerOption('option.rounds', { min: 1, max: LIMITS.rounds }),
};
const schedule = {
  starts: textOption('option.starts', LONGEST_TIME),
  window: textOption('option.window', LONGEST_TIME),
  break: textOption('option.break', LONGEST_TIME),
  games: integerOption('option.games', { min: 1, max: 2 }),
};

export const tournaments: Feature<TournamentParts> = {
  commands: kindCommands(
    'tournament',
    ({ options }) => ({ ...event, ...options.tournament, pace: PACE_OPTION, ...schedule }),
    create,
  ),
  clicks: [
    click(IDS.join, joinTournament),
    click(IDS.withdraw, leaveTournament),
    click(IDS.quit, quit),
    click(IDS.ready, getReady),
    click(BOARD_IDS.standings, showStandings),
    click(IDS.page, showStandings),
    click(IDS.export, exportTournament),
    click(IDS.agree, agreeToResult),
    click(IDS.start, manage.startTournament),
    click(IDS.manage, manage.showManage),
    click(IDS.players, manage.showPlayers),
    click(IDS.pickPlayer, manage.askToRemove),
    click(IDS.remove, manage.removePlayer),
    click(IDS.results, manage.showGames),
    click(IDS.pickRound, manage.showGames),
    click(IDS.pickGame, manage.askForVerdict),
    click(IDS.rule, manage.ruleOnGame),
    click(IDS.askToExtend, manage.askToExtend),
    click(IDS.extend, manage.giveMoreTime),
    click(IDS.askToHurry, manage.askToHurry),
    click(IDS.hurry, manage.startNextRound),
    click(IDS.cancel, manage.askToCancel),
    click(IDS.callOff, manage.callOff),
  ],
  topics: (parts) => [{ name: TABLES, mostPerSecond: 40, refresh: (id) => direct(parts, id) }],
  async statsOf({ database }, { t, caller }, kind, userId) {
    const ranks = await ranksOf(database.db, placeOf(caller), kind, userId);
    const tally = t('stats.tournaments-won', { won: ranks.filter((rank) => rank === 1).length, played: ranks.length });
    return [{ heading: t('stats.tournaments'), entries: ranks.length > 0 ? [tally] : [] }];
  },
  eraseMember,
  erasePlace,
  lastUsedAt,
};
