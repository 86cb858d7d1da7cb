// The board on which a loser tries to find the better move before the review shows it. It stores no progress.
import { ButtonStyle } from 'discord.js';
import { SIMPLE_PLIES } from '../../computer/coach/blame.js';
import { DEEP_NODES } from '../../computer/coach/defence.js';
import { threatsIn } from '../../computer/exact/answers.js';
import type { Mistake } from '../../computer/index.js';
import { afterMove } from '../../computer/search/contract.js';
import {
  type BoardScreen,
  lineText,
  moveName,
  PrivateBoard,
  type Style,
  sideName,
  type View,
} from '../../diagram/index.js';
import { button, notice, row } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import { banAt, bannedPoints, createPosition, type Move, PASS, type Position, refusalOf } from '../../engine/index.js';
import type { Translate } from '../../i18n/index.js';
import { strategyOf } from '../../kinds/index.js';
import { isCompetitivePosition } from '../play/index.js';
import { lastSolving, putSolver } from '../puzzles/index.js';
import { toAskAbout, type Verdict, verdictOn } from './guess-verdict.js';
import { GUESS_KEYS, guessIdOf, IDS } from './ids.js';
import type { ReviewParts } from './parts.js';
import { showReplay } from './replay.js';
import type { Replayed } from './replayed.js';
import { replayedGame } from './replayed-game.js';
import { loadReview } from './storage.js';

interface Question {
  readonly id: string;
  readonly step: 0;
  readonly game: Replayed;
  readonly style: Style;
  readonly mistake: Mistake;
  readonly position: Position;
  readonly miss?: { readonly move: Move; readonly verdict: Verdict };
}

/** Takes the place of the board that the member used last, so that `/move` no longer comes here. */
const ANSWERED = 'review';

const board: PrivateBoard<ReviewParts, Question> = new PrivateBoard<ReviewParts, Question>({
  keys: GUESS_KEYS,
  load: loadQuestion,
  touch: ({ database, now }, { caller }, id) => putSolver(database.db, caller, id, now()),
  lastTouched: ({ database }, { caller }) => lastSolving(database.db, caller),
  describe: (t) => ({ name: t('button.review'), obstacle: null }),
  screen: questionScreen,
  look: ({ game }) => game.look,
  move: judge,
  objection: async ({ games }, { t, caller }, { game }) =>
    (await isCompetitivePosition(games, caller, game, true)) ? t('review.withheld') : null,
  sayGone: (exchange) => exchange.respond(notice(exchange.t('guess.gone'))),
});

export const lastGuess = board.lastUsed;
export const enterGuess = board.enter;
export const askToGuess = board.atAnyStep((parts, exchange, question) =>
  board.show(parts, exchange, question, { tappedKey: null }),
);
export const showAnswer = board.atAnyStep((parts, exchange, question) => tell(parts, exchange, question));

async function loadQuestion(
  { games, database }: ReviewParts,
  { t, caller }: Exchange,
  id: string,
): Promise<Question | null> {
  const [, gameId = '', index] = id.split('.');
  if (guessIdOf(gameId, Number(index)) !== id) return null;
  const [played] = await games.loadFinished([gameId]);
  const review = played && (await loadReview(database.db, 'games', gameId));
  if (!review) return null;
  const game = replayedGame(t, played, caller.userId);
  const mistake = toAskAbout(
    review.mistakes.filter((each) => each.index === Number(index)),
    game.guessing?.side,
  );
  if (!mistake) return null;
  const position = createPosition(game.rules, game.moves.slice(0, mistake.index));
  return { id, step: 0, game, style: played.setup.style, mistake, position };
}

function questionScreen(t: Translate, question: Question, view: View): BoardScreen {
  const { id, game, style, mistake, position, miss } = question;
  const { look, title, setupStones } = game;
  const line = miss ? [miss.move, ...miss.verdict.line.slice(0, SIMPLE_PLIES)] : [];
  const played = game.moves.at(mistake.index);
  const asking = [
    played !== undefined && t('guess.you-played', { move: moveName(t, look, played) }),
    `**${t('guess.task', { side: sideName(t, look, position.toMove).replaceAll('**', '') })}**`,
  ];
  return {
    t,
    position,
    look,
    overlay: miss ? { variation: line, setupStones } : { bans: bannedPoints(position), setupStones },
    style,
    title,
    heading: `**${t('review.title', { game: title })}**`,
    state: miss
      ? [
          `❌ ${t(`guess.${miss.verdict.says}`, { move: moveName(t, look, miss.move) })}`,
          line.length > 1 && lineText(t, look, [miss.move, ...miss.verdict.line], line.length),
          miss.move === played && miss.verdict.says !== 'played' && t('practice.as-played'),
        ]
      : asking,
    keypad:
      miss && style !== 'buttons' ? undefined : { ...view, ids: GUESS_KEYS.on(question), isFrozen: miss !== undefined },
    controls: [
      row(
        miss !== undefined && button(IDS.guess.write({ id }), t('button.try-again'), ButtonStyle.Primary),
        button(IDS.answer.write({ id }), t('button.show-answer')),
      ),
    ],
  };
}

async function judge(parts: ReviewParts, exchange: Exchange, question: Question, move: Move): Promise<void> {
  const [{ t, caller }, { game, mistake, position }] = [exchange, question];
  if (move === PASS) return exchange.say('puzzle.no-pass');
  const [refusal, ban] = [refusalOf(position, move), banAt(position, move)];
  if (refusal) return exchange.tell(notice(game.look.refusalText(t, refusal, position)));
  if (ban) return exchange.tell(notice(`${t(`refusal.${ban}`)} ${t('puzzle.banned')}`));
  const praise = (says: Verdict['says']): string =>
    `✅ ${t(`guess.${says}`, { move: moveName(t, game.look, move) })}\n${t('guess.in-game')}`;
  if (move === mistake.better) return tell(parts, exchange, question, praise('mine'));

  const after = afterMove(position, move);
  const [{ rules, moves }, isForcing] = [after, strategyOf(game).nearWin !== null && threatsIn(after).length > 0];
  if (await isCompetitivePosition(parts.games, caller, { rules, moves })) return exchange.say('practice.withheld');
  const busy = await parts.quota.run(caller.userId, async () => {
    const proof = await parts.computer.prove(strategyOf(game), rules, moves, DEEP_NODES);
    const verdict = verdictOn(mistake, { isAsPlayed: move === game.moves[mistake.index], isForcing }, proof);
    await (verdict.isRight
      ? tell(parts, exchange, question, praise(verdict.says))
      : board.show(parts, exchange, { ...question, miss: { move, verdict } }));
  });
  if (busy) await exchange.say(`refusal.${busy}`);
}

/** Goes back to the review, at the page that gives the answer. */
async function tell(
  parts: ReviewParts,
  exchange: Exchange,
  { game, mistake }: Question,
  remark?: string,
): Promise<void> {
  await putSolver(parts.database.db, exchange.caller, ANSWERED, parts.now());
  await showReplay(parts, exchange, game, { played: mistake.index + 1, lineFrom: 0, remark });
}
