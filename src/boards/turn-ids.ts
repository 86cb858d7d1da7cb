// The ids of the controls that take a turn, and the input that each stands for. A crowd's board has a set of its own,
// since a click there is a vote.
import { declareKeys, type KeyIds } from '../diagram/index.js';
import type { Exchange } from '../discord/exchange.js';
import { type ClickHandler, click } from '../discord/handlers.js';
import { type ComponentId, choiceField, declareId, integerField, optionalField } from '../discord/ids.js';
import { ARROWS, COLOUR_CHOICES, PASS } from '../engine/index.js';
import { crowdOf } from '../game/crowd.js';
import { type Game, turnNumber } from '../game/game.js';
import { ON_TURN } from './ids.js';
import type { PlayerInput } from './input.js';

interface OnTurn {
  readonly gameId: string;
  readonly turn: number;
}
export type TurnClick = OnTurn & { readonly input: PlayerInput };

function declareTurnIds(prefix: string) {
  const ids = {
    keys: declareKeys(prefix, ON_TURN),
    /** A move that breaks a ban. */
    anyway: declareId(`${prefix}anyway`, { ...ON_TURN, move: integerField }),
    /** Asks first. The prompt's button is one of the keys. */
    pass: declareId(`${prefix}pass`, ON_TURN),
    /** `from` is where a voter's own cursor stands. A player's is stored. */
    step: declareId(`${prefix}step`, { ...ON_TURN, arrow: choiceField(ARROWS), from: optionalField(integerField) }),
    place: declareId(`${prefix}place`, { ...ON_TURN, point: integerField }),
    colour: declareId(`${prefix}colour`, { ...ON_TURN, choice: choiceField(COLOUR_CHOICES) }),
    swap: declareId(`${prefix}swap`, ON_TURN),
    /** How many fifth moves are to be offered. */
    declare: declareId(`${prefix}declare`, { ...ON_TURN, count: integerField }),
    takeBack: declareId(`${prefix}take-back`, ON_TURN),
  };

  function clicks<Parts>(
    enter: (parts: Parts, exchange: Exchange, clicked: TurnClick) => Promise<unknown>,
  ): ClickHandler<Parts>[] {
    const handler =
      <Values extends OnTurn>(inputOf: (values: Values) => PlayerInput) =>
      (parts: Parts, exchange: Exchange, values: Values) =>
        enter(parts, exchange, { gameId: values.gameId, turn: values.turn, input: inputOf(values) });
    const means = <Values extends OnTurn>(id: ComponentId<Values>, inputOf: (values: Values) => PlayerInput) =>
      click(id, handler(inputOf));
    return [
      ...ids.keys.clicks(handler(({ entry }) => entry)),
      means(ids.pass, () => ({ type: 'move', move: PASS, confirmFirst: true })),
      means(ids.anyway, ({ move }) => ({ type: 'move', move, despiteBan: true })),
      means(ids.step, ({ arrow, from }) => ({ type: 'step', arrow, from })),
      means(ids.place, ({ point }) => ({ type: 'place', point })),
      means(ids.colour, ({ choice }) => ({ type: 'choose', choice })),
      means(ids.swap, () => ({ type: 'swap' })),
      means(ids.declare, ({ count }) => ({ type: 'declare', count })),
      means(ids.takeBack, () => ({ type: 'take-back-offer' })),
    ];
  }
  return { ...ids, clicks };
}

export const PLAYER_IDS = declareTurnIds('');
export const VOTER_IDS = declareTurnIds('vote-');

export function turnIdsOf(game: Game): typeof PLAYER_IDS {
  return crowdOf(game) ? VOTER_IDS : PLAYER_IDS;
}

/** For the game's present turn. */
export function keyIdsOf(game: Game): KeyIds {
  return turnIdsOf(game).keys.on({ gameId: game.id, turn: turnNumber(game) });
}
