import { bannedPoints, type Point } from '../engine/index.js';
import { focusOf, type Game, hasBegun, isChoosingColour, isComputersTurn, positionOf } from '../game/game.js';
import { translator } from '../i18n/index.js';
import { challengeMessage } from './challenge.js';
import type { Message } from './components.js';
import { diagram, type Overlay } from './diagram.js';
import { controlRow } from './game-controls.js';
import { moveControls, windowOf } from './move-controls.js';
import { statusText } from './status.js';

export interface Abilities {
  readonly mayAttach: boolean;
  /** Leave out what Discord may reject: the picture, and the server's own marks. */
  readonly plain: boolean;
}

/** A game's public message, in the game's language, from the challenge to the result. */
export async function boardMessage(original: Game, { mayAttach, plain }: Abilities): Promise<Message> {
  const game = plain ? { ...original, marks: null } : original;
  const t = translator(game.locale);
  if (!hasBegun(game)) return challengeMessage(t, game);

  const position = positionOf(game);
  const bans = game.outcome ? [] : bannedPoints(position);
  const buttonsAreTheBoard = game.setup.style === 'buttons';
  const drawn = buttonsAreTheBoard
    ? null
    : await diagram(t, game, position, overlayOf(game, bans), mayAttach && !plain);
  return {
    files: drawn?.files,
    components: [
      statusText(t, game),
      ...(drawn?.components ?? []),
      ...(buttonsAreTheBoard || !game.outcome ? moveControls(t, game, position, bans) : []),
      ...(game.closed ? [] : [controlRow(t, game)]),
    ],
  };
}

function overlayOf(game: Game, bans: readonly Point[]): Overlay {
  if (game.outcome) return { numbered: true };
  if (isChoosingColour(game) || isComputersTurn(game)) return { bans };
  return game.setup.controls === 'cursor' ? { bans, cursor: focusOf(game) } : { bans, window: windowOf(game) };
}
