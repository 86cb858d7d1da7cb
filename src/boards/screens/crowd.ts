// The lines that only a crowd's board has.
import { moveName } from '../../diagram/index.js';
import type { Line } from '../../discord/components.js';
import { mention, relativeTime } from '../../discord/formatting.js';
import { crowdOf, isVoting, type Vote } from '../../game/crowd.js';
import type { BegunGame, Playing } from '../../game/game.js';
import { openingOf } from '../../game/state.js';
import type { Translate } from '../../i18n/index.js';
import { type CrowdReport, FEW_VOTERS, votesCast } from '../crowd-report.js';
import { lookOf } from './names.js';

/** As on the button that casts it. */
export function voteName(t: Translate, game: Playing, vote: Vote): string {
  switch (vote.type) {
    case 'move':
      return moveName(t, lookOf(game), vote.move);
    case 'choose':
      return t(`button.colour-${vote.choice}`);
    case 'swap':
      return t('button.swap');
    case 'declare':
      return openingOf(game).type === 'declare' ? String(vote.count) : t('button.offer-ten');
    case 'take-back-offer':
      return t('button.take-back');
  }
}

export function crowdLines(t: Translate, game: BegunGame, { tally, record, finderId }: CrowdReport): Line[] {
  const crowd = crowdOf(game);
  if (game.phase === 'over' || !crowd || !tally) {
    return [
      finderId !== undefined && t('crowd.finder', { player: mention(finderId) }),
      record !== undefined &&
        record.wins + record.losses + record.draws > 0 &&
        t('crowd.record', { record: t('stats.tally', record) }),
    ];
  }
  if (tally.length === 0) {
    return [`🗳️ ${t('crowd.open')}`, `-# ${t('crowd.pace', { pace: t(`pace.${crowd.pace}`) })}`];
  }
  // As many moves as there can be named voters, so that each of those finds their own.
  const leading = tally
    .slice(0, FEW_VOTERS)
    .map(({ vote, count, voterIds }) =>
      [`**${voteName(t, game, vote)}**\u00a0×${count}`, ...voterIds.map(mention)].join(' '),
    );
  const closing = isVoting(game) ? [t('crowd.closes', { time: relativeTime(game.clock.deadline) })] : [];
  return [
    `🗳️ ${[...leading, ...(tally.length > FEW_VOTERS ? ['…'] : [])].join(' · ')}`,
    `-# ${[t('crowd.votes', { votes: votesCast(tally) }), ...closing].join(' · ')}`,
  ];
}
