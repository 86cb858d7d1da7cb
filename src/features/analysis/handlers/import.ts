// The `position` command and Open position: from a member's text or file to a posted board.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BOARD_IDS } from '../../../boards/ids.js';
import { showScreen } from '../../../diagram/index.js';
import { notice } from '../../../discord/components.js';
import { download } from '../../../discord/download.js';
import type { Exchange } from '../../../discord/exchange.js';
import { relativeTime } from '../../../discord/formatting.js';
import { readAmong } from '../../../discord/ids.js';
import type { MessageContents } from '../../../discord/menus.js';
import type { Upload } from '../../../discord/options.js';
import {
  overlook,
  RECORD_SIZES,
  type ReadRecord,
  readRecord,
  recordInChat,
  rulesFault,
} from '../../../engine/index.js';
import { type Translate, translator } from '../../../i18n/index.js';
import { commandText, KIND_LIST, KINDS, type KindName } from '../../../kinds/index.js';
import { admit, boardLocale } from '../../settings/index.js';
import { IDS } from '../ids.js';
import { LIMITS } from '../limits.js';
import { postedScreen } from '../messages/posted.js';
import type { AnalysisParts } from '../parts.js';
import { addStudy } from '../storage.js';
import { newStudy } from '../study.js';
import { openExploration } from './board.js';
import { exploreGame, explorePosted } from './explore.js';

interface PositionOptions {
  readonly moves?: string;
  readonly file?: Upload;
  readonly rules?: string;
  readonly size?: number;
  /** From a chat message: the command to name where advice needs its options, and whether other points were passed over. */
  readonly command?: string;
  readonly hasMore?: boolean;
}

const EMPTY_RECORD = { isSizeAssumed: false, ruleSet: null, moves: [], setupStones: 0 };

/** A chat message does not say which game it is about, so it is opened as the first that reads records. */
const READING_KIND = KIND_LIST.find(({ imports }) => imports) ?? KIND_LIST[0];

/** The bot's own boards are known by their buttons. Elsewhere a file comes before the text, since it also gives the rules. */
export function openMessage(parts: AnalysisParts, exchange: Exchange, message: MessageContents): Promise<unknown> {
  const [posted, finished] = [
    readAmong(IDS.explore, message.buttonIds),
    readAmong(BOARD_IDS.review, message.buttonIds),
  ];
  if (posted) return explorePosted(parts, exchange, posted);
  if (finished) return exploreGame(parts, exchange, { ...finished, played: Number.MAX_SAFE_INTEGER });
  const [file, found] = [message.files.at(0), recordInChat(message.text)];
  const command = commandText(READING_KIND.name, 'position');
  if (file) return importPosition(parts, exchange, READING_KIND.name, { file, command });
  if (!found) return exchange.say('record.not-in-message');
  if (found.rest === 'runs') return exchange.say('record.several-runs', { command });
  return importPosition(parts, exchange, READING_KIND.name, {
    moves: found.text,
    command,
    hasMore: found.rest !== null,
  });
}

/** With neither moves nor a file, it opens an empty board to explore. */
export async function importPosition(
  parts: AnalysisParts,
  exchange: Exchange,
  kind: KindName,
  asked: PositionOptions,
): Promise<void> {
  const { database, importRate, now } = parts;
  const [{ caller }, { command }] = [exchange, asked];
  if (asked.moves !== undefined && asked.file) return exchange.say('record.both');
  const allowedAt = importRate.take(caller.userId, now());
  if (allowedAt !== null)
    return exchange.say('record.too-often', { limit: LIMITS.aMinute, time: relativeTime(allowedAt) });
  const settings = await admit(database.db, exchange);
  if (!settings) return;
  const record = await recordIn(parts, exchange, kind, asked);
  if (typeof record === 'string')
    return exchange.tell(notice([record, ...whereOptionsAre(exchange.t, [record], command)].join('\n')));

  const { size, moves, setupStones, isSizeAssumed } = record;
  const ruleSet = asked.rules ?? record.ruleSet;
  const stated = KINDS[kind].rulesFor({ size, ruleSet: ruleSet ?? undefined });
  if (rulesFault(stated)) return exchange.say('record.even-renju', { size });
  const { rules, irregularities } = overlook(stated, moves, setupStones);
  const study = newStudy({ id: exchange.id, kind, rules, moves, setupStones, asText: settings.textByDefault });
  if (moves.length === 0) return openExploration(parts, exchange, study, { withKeys: true });

  await addStudy(database.db, caller, study, 'posted', now());
  const t = translator(boardLocale(settings, exchange));
  const notes = [
    ...(asked.hasMore ? [t('remark.lone-points')] : []),
    ...(record.remark ? [t(`remark.${record.remark}`)] : []),
    ...irregularities.map(({ type, number }) => t(`remark.${type}`, { number })),
    ...(ruleSet === null ? [t('remark.rules-assumed')] : []),
    ...(isSizeAssumed ? [t('remark.size-assumed', { size: rules.size })] : []),
  ];
  await showScreen(exchange, 'post', postedScreen(t, study, [...notes, ...whereOptionsAre(t, notes, command)]));
}

/** A menu has no options, so advice that names one must also name the command. */
function whereOptionsAre(t: Translate, advice: readonly string[], command?: string): string[] {
  return command && advice.some((line) => /`(size|rules)/.test(line)) ? [t('record.options', { command })] : [];
}

/** The record, or the words that say why there is none. */
async function recordIn(
  { apiUrl }: AnalysisParts,
  { t }: Exchange,
  kind: KindName,
  { moves, file, size }: PositionOptions,
): Promise<ReadRecord | string> {
  const bytes =
    file && (await download(file, { apiUrl, mostBytes: LIMITS.megabytes * 2 ** 20, mostMs: LIMITS.downloadMs }));
  if (typeof bytes === 'string') return t(`record.${bytes}`, LIMITS);
  const text = bytes ? legacyHookDecode(bytes) : moves;
  if (text === undefined) return { ...EMPTY_RECORD, size: KINDS[kind].rulesFor({ size }).size };
  const record = readRecord(text, size);
  if (!('cause' in record)) return record;
  const { isSizeAssumed, ...values } = { isSizeAssumed: false, ...RECORD_SIZES, ...record };
  return t(`record.${record.cause}`, values) + (isSizeAssumed ? `\n${t('record.add-size')}` : '');
}
