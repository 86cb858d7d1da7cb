// An opening in words: what it was, and what its step asks of the player to act.
import { type Look, moveName, sideName } from '../../diagram/index.js';
import {
  cornersOf,
  courseOf,
  type Move,
  other,
  type Point,
  type Step,
  sideOfMove,
  type Zone,
} from '../../engine/index.js';
import type { BegunGame, Playing } from '../../game/game.js';
import { otherSeat } from '../../game/players.js';
import { openingOf, seatToAct } from '../../game/state.js';
import type { Translate, Values } from '../../i18n/index.js';
import { DEFAULT_OPENING, KINDS, type KindAndRules, type OpeningName } from '../../kinds/index.js';
import { lookOf, playerName } from './names.js';

/** The opening rule, and the name of the opening that was played. Empty if there is nothing to say. */
export function openingTitle(
  t: Translate,
  setup: KindAndRules & { readonly opening?: OpeningName },
  moves: readonly Move[],
): string {
  const { kind, rules, opening = DEFAULT_OPENING } = setup;
  return [opening !== DEFAULT_OPENING && t(`opening.${opening}`), KINDS[kind].openingName?.(t, { rules, moves })]
    .filter(Boolean)
    .join(' · ');
}

/** The swaps and offers of a Renju opening, for looking back. */
export function courseLines(t: Translate, game: BegunGame): string[] {
  const { swaps, offered } = courseOf(game.choices);
  return [
    ...(swaps.length > 0 ? [t('step.swaps', { numbers: swaps.join(', ') })] : []),
    ...(offered.length > 0 ? [t('alt.offers', { points: listOf(t, lookOf(game), offered) })] : []),
  ];
}

function listOf(t: Translate, look: Look, points: readonly Point[]): string {
  return points.map((point) => moveName(t, look, point)).join(', ');
}

/** Null unless a swap is the latest thing that happened. */
export function swapLine(t: Translate, game: Playing): string | null {
  const latest = game.choices.at(-1);
  if (typeof latest !== 'object' || latest.type !== 'swap' || latest.after !== game.moves.length) return null;
  return t('step.swapped', { player: playerName(t, game, otherSeat(seatToAct(game))) });
}

/** Who does what. `values` names the player and the colour of the next stone. */
export function stepSentence(t: Translate, { moves }: Playing, step: Step, values: Values): string {
  switch (step.type) {
    case 'place':
      return step.total
        ? t('step.place', { ...values, number: moves.length + 1, total: step.total })
        : t('step.stone', { ...values, number: moves.length + 1 });
    case 'choose':
      return t(step.choices.includes('add') ? 'step.choose-or-add' : 'step.choose', values);
    case 'declare':
      return t('step.declare', { ...values, most: step.most });
    case 'offer':
      return t('step.offer', { ...values, number: step.offered.length + 1, total: step.count });
    case 'pick':
      return t('step.pick', values);
  }
}

/** What a player who is new to the rule needs to know at this step. */
export function stepAdvice(t: Translate, game: Playing): string[] {
  const [step, look] = [openingOf(game), lookOf(game)];
  const swap = (): string => t('step.may-swap', { mark: sideName(t, look, other(sideOfMove(game.moves.length))) });
  const lines =
    step.type === 'place'
      ? [
          [
            step.zone && zoneSentence(t, look, step.zone),
            step.isChosenFrom && game.moves.length > 0 && t('step.keep-even'),
          ],
          [step.maySwap && swap()],
          [step.mayOffer && t('step.may-offer')],
        ]
      : step.type === 'offer'
        ? [
            [t('step.offer-advice')],
            [step.maySwap && swap()],
            [step.offered.length > 0 && t('alt.offers', { points: listOf(t, look, step.offered) })],
          ]
        : [[step.type === 'declare' && t('step.declare-advice')]];
  return lines.map((sentences) => sentences.filter(Boolean).join(' ')).filter(Boolean);
}

export function zoneSentence(t: Translate, look: Look, zone: Zone): string {
  const [from, to] = cornersOf(look.size, zone).map((point) => moveName(t, look, point));
  if (from === to) return t('step.zone-centre', { centre: from });
  return t(zone.isOutside ? 'step.zone-outside' : 'step.zone-inside', { side: zone.side, from, to });
}
