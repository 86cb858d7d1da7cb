// Swiss and round-robin tournaments, built on ordinary games. It owns `tournaments` and `entrants`.

import { BOARD_IDS } from '../../boards/ids.js';
import { click } from '../../discord/handlers.js';
import { choiceOption, integerOption, textOption } from '../../discord/options.js';
import type { Feature } from '../feature.js';
import { kindCommands } from '../kind-commands.js';
import { PACE_OPTION } from '../play/index.js';
import { direct } from './director.js';
import { create } from './handlers/create.js';
import { joinTournament, leaveTournament, showStandings } from './handlers/enter.js';
import { exportTournament } from './handlers/export.js';
import {
  askForVerdict,
  askToCancel,
  callOff,
  correctResult,
  showResults,
  startTournament,
} from './handlers/organise.js';
import { IDS } from './ids.js';
import type { TournamentParts } from './parts.js';
import { eraseMember, erasePlace, lastUsedAt, ranksOf } from './storage/members.js';
import { TABLES } from './storage/tournaments.js';
import { FORMATS, LIMITS } from './tournament.js';

export { MemberNames } from './member-names.js';

const event = {
  name: textOption('option.tournament-name', LIMITS.name),
  format: choiceOption('option.format', FORMATS, (format) => `format.${format}`),
  rounds: integerOption('option.rounds', { min: 1, max: LIMITS.rounds }),
};

export const tournaments: Feature<TournamentParts> = {
  commands: kindCommands(
    'tournament',
    ({ options }) => ({ ...event, ...options.tournament, pace: PACE_OPTION }),
    create,
  ),
  clicks: [
    click(IDS.join, joinTournament),
    click(IDS.withdraw, leaveTournament),
    click(BOARD_IDS.standings, showStandings),
    click(IDS.export, exportTournament),
    click(IDS.start, startTournament),
    click(IDS.cancel, askToCancel),
    click(IDS.callOff, callOff),
    click(IDS.results, showResults),
    click(IDS.pickBoard, askForVerdict),
    click(IDS.correct, correctResult),
  ],
  topics: (parts) => [{ name: TABLES, mostPerSecond: 40, refresh: (id) => direct(parts, id) }],
  async statsOf(db, t, kind, userId, placeId) {
    const ranks = await ranksOf(db, placeId, kind, userId);
    const tally = t('stats.tournaments-won', { won: ranks.filter((rank) => rank === 1).length, played: ranks.length });
    return { heading: t('stats.tournaments'), entries: ranks.length > 0 ? [tally] : [] };
  },
  eraseMember,
  erasePlace,
  lastUsedAt,
};
