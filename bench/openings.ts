// Black's score under each opening rule, with expert in both seats. See docs/strength.md.

import { parseArgs } from 'node:util';
import { chooseMove } from '../src/computer/levels/choose.js';
import { courseOf, createPosition, type RuleSetName } from '../src/engine/index.js';
import { apply, type PlayerAction } from '../src/game/apply.js';
import { createGame } from '../src/game/challenge.js';
import type { Game, Over } from '../src/game/game.js';
import { member, type Seat } from '../src/game/players.js';
import { isRefusal } from '../src/game/refusal.js';
import { chooseSetup } from '../src/game/setup.js';
import { openingOf, seatOfSide, seatToAct } from '../src/game/state.js';
import searcher from '../src/kinds/gomoku/computer/worker.js';
import { namedOpening } from '../src/kinds/gomoku/named-openings.js';
import { OPENING_NAMES, OPENINGS, type OpeningName } from '../src/kinds/index.js';
import { ruleSetNamed, runCommand, wholeNumber } from './computer/flags.js';

interface Times {
  readonly moveMs: number;
  readonly stepMs: number;
}

function playOne(opening: OpeningName, ruleSet: RuleSetName, seed: number, { moveMs, stepMs }: Times): Over {
  const match = { againstComputer: false, inServer: true };
  const setup = chooseSetup('gomoku', { opening, ruleSet, first: 'me' }, match, { pace: '5m', textByDefault: false });
  const destination = { guildId: null, channelId: '1' };
  const players = [member('0'), member('1')] as const;
  const fields = { id: '1', destination, locale: 'en-US', marks: null } as const;
  let game: Game = createGame({ ...fields, setup, seed, players, isAgreed: true }, 0);
  while (game.phase === 'playing') {
    const step = openingOf(game);
    const question = {
      rules: setup.rules,
      moves: game.moves,
      level: 'expert',
      seed: 1000 * seed + game.turn.number,
    } as const;
    const until = performance.now() + (step.type === 'settled' ? moveMs : stepMs);
    const outOfTime = (): boolean => performance.now() >= until;
    const action: PlayerAction =
      step.type === 'settled'
        ? { type: 'move', move: chooseMove(searcher, createPosition(setup.rules, game.moves), question, outOfTime) }
        : searcher.chooseInOpening(question, step, outOfTime);
    const next = apply(game, { ...action, by: String(seatToAct(game)) }, 0);
    if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${next}`);
    game = next;
  }
  return game as Over;
}

function scoreText(games: readonly Over[], seatIn: (game: Over) => Seat): string {
  const points = games.map((game) =>
    game.outcome.type === 'win' ? Number(game.outcome.winner === seatIn(game)) : 0.5,
  );
  const mean = points.reduce((sum, point) => sum + point, 0) / points.length;
  const variance = points.reduce((sum, point) => sum + (point - mean) ** 2, 0) / (points.length - 1);
  const counts = [1, 0.5, 0].map((value) => points.filter((point) => point === value).length).join('-');
  return `${(100 * mean).toFixed(0)}% ±${(196 * Math.sqrt(variance / points.length)).toFixed(0)} (${counts})`;
}

await runCommand(() => {
  const text = (value: string) => ({ type: 'string', default: value }) as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { games: text('100'), 'move-ms': text('50'), 'step-ms': text('500'), rule: { type: 'string' } },
  });
  const times = {
    moveMs: wholeNumber('move-ms', values['move-ms']),
    stepMs: wholeNumber('step-ms', values['step-ms']),
  };
  for (const name of positionals.length > 0 ? positionals : OPENING_NAMES) {
    const opening = OPENING_NAMES.find((known) => known === name);
    if (!opening) throw new Error(`The opening must be one of ${OPENING_NAMES.join(', ')}, not "${name}"`);
    const ruleSet = ruleSetNamed(values.rule ?? OPENINGS[opening].needs?.ruleSets[0] ?? 'freestyle');
    const length = wholeNumber('games', values.games, 2);
    const games = Array.from({ length }, (_, seed) => playOne(opening, ruleSet, seed, times));
    const named = new Set(games.flatMap(({ setup, moves }) => namedOpening(setup.rules, moves) ?? []));
    const withOffers = games.filter(({ choices }) => courseOf(choices).offered.length > 0).length;
    console.log(
      `${opening}, ${ruleSet}: Black ${scoreText(games, (game) => seatOfSide(game, 'x'))},`,
      `opener ${scoreText(games, ({ opener }) => opener)}; ${named.size} named openings; offers in ${withOffers} games`,
    );
  }
});
