import { button } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { KINDS, type KindName } from '../../../kinds/index.js';
import type { StatsSection } from '../../feature.js';
import { IDS } from '../ids.js';
import type { PuzzleParts } from '../parts.js';
import { motifName } from './motif.js';
import { countMotifs, loadBacklog } from './storage.js';

const MOTIFS_SHOWN = 3;

/** Only the member sees their own mistakes. */
export async function mistakeStats(
  { database: { db }, analyst, now }: PuzzleParts,
  { t, caller }: Exchange,
  kind: KindName,
  userId: string,
): Promise<StatsSection[]> {
  if (userId !== caller.userId || !KINDS[kind].practice) return [];
  const games = (await loadBacklog(db, userId, kind, now())).waiting.length;
  if (games > 0) analyst.later(userId, kind);
  const actions = (await countMotifs(db, userId, kind)).slice(0, MOTIFS_SHOWN).map(({ motif, count }) => ({
    text: `**${count}×** ${motifName(t, kind, motif)}`,
    button: button(IDS.practise.write({ kind, motif }), t('button.practise')),
  }));
  const unanalysed = {
    text: `-# ${t('stats.unanalysed', { games })}`,
    button: button(IDS.practise.write({ kind, motif: null }), t('button.practise')),
  };
  return [{ heading: t('stats.mistakes'), entries: [], actions: games > 0 ? [...actions, unanalysed] : actions }];
}
