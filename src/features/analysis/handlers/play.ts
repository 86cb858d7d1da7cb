// Play from here: the member takes the side to move against the computer.
import { type Level, MAIN_LEVELS } from '../../../computer/levels/levels.js';
import { sideName } from '../../../diagram/index.js';
import { button, rows, text } from '../../../discord/components.js';
import { chooseSetup } from '../../../game/setup.js';
import { type GameToLeave, playFrom } from '../../play/index.js';
import { IDS } from '../ids.js';
import { lookOf } from '../messages/status.js';
import { positionShown } from '../study.js';
import { board } from './board.js';

const LEVELS_A_ROW = 2;

export const askForLevel = board.atStep((_, exchange, study) => {
  const { t } = exchange;
  const { id, step } = study;
  const levels = MAIN_LEVELS.filter((level) => level !== 'random');
  const buttons = levels.map((level) => button(IDS.start.write({ id, step, level }), t(`level.${level}`)));
  const side = sideName(t, lookOf(study), positionShown(study).toMove);
  return exchange.tell({ components: [text(t('study.pick-level', { side })), ...rows(buttons, LEVELS_A_ROW)] });
});

export const startGame = board.atAnyStep<{ step: number; level: Level } & Partial<GameToLeave>>(
  async (parts, exchange, study, { step, level, gameId, onlyIfFree = false, turn = 0 }) => {
    const { rules, moves, toMove, result } = positionShown(study);
    if (step !== study.step) return exchange.say('notice.lapsed');
    if (result.status !== 'playing') return exchange.say('refusal.game-over');
    await exchange.closePrompt();
    const options = {
      ...rules,
      first: toMove === 'x' ? 'me' : 'opponent',
      style: study.asText && lookOf(study).picture ? 'text' : undefined,
    } as const;
    const match = { againstComputer: true, inServer: exchange.caller.guildId !== null };
    await playFrom(parts, exchange, {
      moves,
      guest: { type: 'computer', id: parts.botId(), level },
      setupUnder: (settings) => ({
        ...chooseSetup(study.kind, options, match, settings),
        rules,
        setupStones: study.setupStones || undefined,
        again: { moves },
      }),
      toLeave: gameId ? { gameId, onlyIfFree, turn } : undefined,
      startOverId: (current) => IDS.leaveAndStart.write({ id: study.id, step, level, ...current }),
    });
  },
);
