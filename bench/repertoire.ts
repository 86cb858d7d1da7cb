// Finds which of Renju's 26 openings can give an even game under each opening rule. See docs/computer.md.
import { parseArgs } from 'node:util';
import { createRandom } from '../src/computer/search/random.js';
import { createPosition, formatMove } from '../src/engine/index.js';
import { Appraisal } from '../src/kinds/gomoku/computer/appraisal.js';
import { OPENING_CODES, SOUND_OPENINGS, stonesOf } from '../src/kinds/gomoku/named-openings.js';
import { OPENINGS } from '../src/kinds/index.js';
import { runCommand, wholeNumber } from './computer/flags.js';

const RULES = { size: 15, line: 5, ruleSet: 'renju' } as const;
/** A score of this much gives the better side about 66%. */
const EVEN_ENOUGH = 130;

await runCommand(() => {
  const { values } = parseArgs({ options: { nodes: { type: 'string', default: '100000' } } });
  const nodes = wholeNumber('nodes', values.nodes);
  for (const rule of Object.keys(SOUND_OPENINGS) as (keyof typeof SOUND_OPENINGS)[]) {
    const sound = OPENING_CODES.filter((code) => {
      const moves = stonesOf(code, RULES.size);
      const fourth = OPENINGS[rule].next(moves, []);
      if (fourth.type !== 'place') throw new Error(`${rule} asks for no fourth stone`);
      const appraisal = new Appraisal(createPosition(RULES, moves), nodes, createRandom(1), () => false);
      // Where no swap follows move 4, White plays the strongest one.
      const best = fourth.isChosenFrom ? appraisal.evenest(fourth, 0) : appraisal.strongest(fourth);
      console.log(`${rule}, ${code}: ${best.value} for Black after ${formatMove('club', RULES.size, best.point)}`);
      return Math.abs(best.value) <= EVEN_ENOUGH;
    });
    console.log(`${rule}: ${sound.length} are sound: ${sound.join(' ')}`);
  }
});
