import { ButtonStyle } from 'discord.js';
import type { Hint } from '../../../computer/index.js';
import { drawDiagram, moveName } from '../../../diagram/index.js';
import { button, type Message, row, text } from '../../../discord/components.js';
import { PASS } from '../../../engine/index.js';
import type { Playing } from '../../../game/game.js';
import { positionOf } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';
import { IDS } from '../ids.js';
import { gameTitle, lookOf, tacticName } from './names.js';

export async function hintMessage(t: Translate, game: Playing, hint: Hint, mayAttach: boolean): Promise<Message> {
  const { id: gameId, setup } = game;
  const { move, backTo } = hint;
  const turn = game.turn.number;
  const look = lookOf({ ...game, setup: { ...setup, style: 'text' } });
  const drawn = await drawDiagram(t, {
    position: positionOf(game),
    look,
    overlay: move === PASS ? {} : { suggestion: move },
    title: gameTitle(t, game),
    asPicture: setup.style === 'picture' && mayAttach,
  });
  const point = moveName(t, look, move);
  const playIt =
    move === PASS
      ? button(IDS.pass.write({ gameId, turn }), t('button.pass'))
      : button(IDS.move.write({ gameId, turn, move }), t('button.place', { point }));
  const goBack =
    backTo !== null &&
    button(
      IDS.rewind.write({ gameId, turn, played: backTo }),
      t('button.go-back', { number: backTo + 1 }),
      ButtonStyle.Primary,
    );
  return {
    files: drawn.files,
    components: [
      ...drawn.components,
      text(advice(t, game, hint, point)),
      row(goBack, goBack ? playIt : { ...playIt, style: ButtonStyle.Primary }),
    ],
  };
}

function advice(
  t: Translate,
  { setup: { rules } }: Playing,
  { reason, makes, blocks, backTo }: Hint,
  move: string,
): string {
  if (reason === 'wins') return t('hint.wins', { move });
  const shapes = [
    ...(blocks ? [t('hint.blocks', { shape: tacticName(t, rules, blocks) })] : []),
    ...(makes ? [t('hint.makes', { shape: tacticName(t, rules, makes) })] : []),
  ];
  if (reason === 'lost') {
    const wayBack = backTo === null ? [] : [t('hint.way-back', { number: backTo + 1 })];
    return `${[t('hint.lost'), ...wayBack].join(' ')}\n${[t('hint.play-on', { move }), ...shapes].join(' ')}`;
  }
  const goesWithoutSaying = (reason === 'best' && shapes.length > 0) || (reason === 'blocks-threat' && blocks);
  return [t('hint.play', { move }), ...shapes, ...(goesWithoutSaying ? [] : [t(`hint.${reason}`)])].join(' ');
}
