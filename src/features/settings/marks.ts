// The server's own X and O.
import { LETTERS, markText } from '../../diagram/index.js';
import { asAdmin } from '../../discord/admin.js';
import { notice } from '../../discord/components.js';
import { readCustomEmoji } from '../../discord/formatting.js';
import { command } from '../../discord/handlers.js';
import { textOption } from '../../discord/options.js';
import type { Translate } from '../../i18n/index.js';
import type { Settings, SettingsParts } from './settings.js';
import { changeSettings, loadSettings } from './storage.js';

const LONGEST_EMOJI = 16;
/** Room for a server's own emoji, written out. */
const LONGEST_MARK = 60;
const OPTIONS = { x: textOption('option.x', LONGEST_MARK), o: textOption('option.o', LONGEST_MARK) };

/** A mark is one visible character or one emoji. A backtick could end a code block. */
function isUsableMark(mark: string): boolean {
  if (readCustomEmoji(mark)) return true;
  if (mark.length > LONGEST_EMOJI || !/^[\p{L}\p{N}\p{P}\p{S}]/u.test(mark)) return false;
  if (/^[`\u2800\p{Default_Ignorable_Code_Point}]/u.test(mark)) return false;
  return [...new Intl.Segmenter().segment(mark)].length === 1;
}

export function marksText(t: Translate, marks: Settings['marks']): string {
  const { x, o } = marks ?? LETTERS;
  return t('admin.marks', { x: markText(x), o: markText(o) });
}

export const setMarks = command('game-admin marks', OPTIONS, ({ database, now }: SettingsParts, exchange, given) =>
  asAdmin(exchange, async (guildId) => {
    const isReset = given.x === undefined && given.o === undefined;
    const kept = (!isReset && (await loadSettings(database.db, guildId)).marks) || LETTERS;
    const [x, o] = [given.x ?? kept.x, given.o ?? kept.o].map((mark) => mark.trim().normalize());
    if (!isUsableMark(x) || !isUsableMark(o)) return exchange.say('refusal.bad-mark');
    if (x === o) return exchange.say('refusal.same-marks');
    const marks = x === LETTERS.x && o === LETTERS.o ? null : { x, o };
    await changeSettings(database.db, guildId, { marks }, now());
    await exchange.tell(notice(marksText(exchange.t, marks)));
  }),
);
