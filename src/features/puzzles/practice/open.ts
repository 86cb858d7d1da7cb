// `practice`: opens the member's next drill, or says why there is none.
import { createRandom } from '../../../computer/search/random.js';
import type { Exchange } from '../../../discord/exchange.js';
import { TURNS } from '../../../engine/index.js';
import { KINDS } from '../../../kinds/index.js';
import { atMost } from '../../../tasks.js';
import { SECOND } from '../../../time.js';
import { finishedGame } from '../../play/index.js';
import { beginAttempt } from '../attempt.js';
import { open } from '../handlers/open.js';
import type { PuzzleHandler, PuzzleParts } from '../parts.js';
import { ANY } from '../pick.js';
import { putAttempt } from '../storage/attempts.js';
import type { Analysed } from './analyst.js';
import { isWithheld, loadPractice } from './exercise.js';
import { nothingDue, type Obstacle } from './messages.js';
import { motifField } from './motif.js';
import { countMotifs, deleteDrill, dueDrills, loadBacklog, nextDueAt, noteShown, type Wanted } from './storage.js';

/** How long a member waits for their games to be analysed, by whether a drill is due anyway. The work goes on afterwards. */
const PATIENCE = { forAny: 10 * SECOND, forSimpler: 2 * SECOND };
/** How many due drills are looked at for one that fair play allows. */
const CANDIDATES = 10;

export const practiseGame: PuzzleHandler<{ gameId: string }> = async (parts, exchange, { gameId }) => {
  const game = await finishedGame(parts, exchange, gameId);
  if (game) await practise(parts, exchange, { kind: game.setup.kind, gameId });
};

export const practise: PuzzleHandler<Wanted> = async (parts, exchange, wanted) => {
  const [{ database, analyst, now }, { userId }] = [parts, exchange.caller];
  const { kind, motif } = wanted;
  const hasOne = !wanted.gameId && (await isAnyDue(parts, userId, wanted));
  const analysis = analyseUntilDue(parts, userId, wanted);
  parts.tasks.start('A game was not analysed for practice', analysis);
  const outcome = (await atMost(hasOne ? PATIENCE.forSimpler : PATIENCE.forAny, analysis)) ?? 'busy';
  if (outcome === 'one' || outcome === 'busy') analyst.later(userId, kind);
  const opened = await openDue(parts, exchange, wanted);
  if (opened === 'opened') return;

  const isLate = outcome === 'busy' || outcome === 'stopped' || outcome === 'one';
  const obstacle: Obstacle = opened ?? (isLate ? 'busy' : outcome === 'no-computer' ? outcome : null);
  const motifs = await countMotifs(database.db, userId, kind);
  const weakest = motif ?? motifs.at(0)?.motif;
  await exchange.respond(
    nothingDue(exchange.t, wanted, {
      obstacle,
      backlog: await loadBacklog(database.db, userId, kind, now()),
      dueAt: await nextDueAt(database.db, userId, wanted),
      hasDrills: motifs.length > 0,
      theme: (weakest && KINDS[kind].practice?.themeFor?.(weakest)) ?? null,
    }),
  );
};

/** The newest game is always analysed first, since its mistakes may be simpler than any that are due. */
async function analyseUntilDue(parts: PuzzleParts, userId: string, wanted: Wanted): Promise<Analysed> {
  for (;;) {
    const outcome = await parts.analyst.next(userId, wanted);
    if (outcome !== 'one' || (await isAnyDue(parts, userId, wanted))) return outcome;
  }
}

async function isAnyDue({ database, now }: PuzzleParts, userId: string, wanted: Wanted): Promise<boolean> {
  return (await dueDrills(database.db, userId, wanted, now(), 1)).length > 0;
}

/** Null if none is due. */
async function openDue(parts: PuzzleParts, exchange: Exchange, wanted: Wanted): Promise<'opened' | 'withheld' | null> {
  const [{ database, now }, { caller }] = [parts, exchange];
  const anyTurn = Math.floor(createRandom(parts.newSeed())() * TURNS.length);
  let refusal: 'withheld' | null = null;
  for (const key of await dueDrills(database.db, caller.userId, wanted, now(), CANDIDATES)) {
    const exercise = await loadPractice(parts, key, ({ graded_at }) => (graded_at === null ? 0 : anyTurn));
    if (!exercise) {
      await deleteDrill(database.db, key);
    } else if (await isWithheld(parts, caller, exercise)) {
      refusal = 'withheld';
    } else {
      const practice = { turn: exercise.turn, motif: wanted.motif ? motifField.write(wanted.motif) : null };
      await open(parts, exchange, exercise, async (transaction, asText) => {
        const attempt = beginAttempt(exercise, { isRepeat: false, asText, filter: ANY });
        await putAttempt(transaction, caller.userId, { ...attempt, practice }, now());
        await noteShown(transaction, key, now());
      });
      return 'opened';
    }
  }
  return refusal;
}
