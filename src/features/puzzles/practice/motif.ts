// A kind of mistake as it is stored, put in an id, and named.
import { tacticName } from '../../../boards/screens/names.js';
import { MISTAKE_WAYS, type Motif } from '../../../computer/coach/drills.js';
import { TACTICS } from '../../../computer/coach/tactics.js';
import type { Field } from '../../../discord/ids.js';
import type { Translate } from '../../../i18n/index.js';
import { KINDS, type KindName } from '../../../kinds/index.js';

/** Such as `unblocked.open-three`, or `missed` for a win with no named shape. */
export const motifField: Field<Motif> = {
  write: ({ how, shape }) => (shape ? `${how}.${shape}` : how),
  read(text) {
    const [way, name] = text.split('.');
    const [how, shape] = [
      MISTAKE_WAYS.find((each) => each === way),
      name ? TACTICS.find((each) => each === name) : null,
    ];
    return how && shape !== undefined ? { how, shape } : undefined;
  },
};

export function motifName(t: Translate, kind: KindName, { how, shape }: Motif): string {
  const named = shape && shape !== 'five' && tacticName(t, KINDS[kind].rulesFor({}), shape);
  return t(`mistake.${how}`, { shape: named || t(shape ? 'mistake.win-in-one' : 'mistake.forced-win') });
}
