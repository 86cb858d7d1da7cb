import type { Exchange } from '../../../discord/exchange.js';
import { apply } from '../../../game/apply.js';
import { isRefusal } from '../../../game/refusal.js';
import { applyTime } from '../../../game/timeouts.js';
import { admit, boardLocale } from '../../settings/index.js';
import { PLAY_IDS } from '../ids.js';
import type { PlayParts } from '../parts.js';
import { enterOrOfferStartOver, type GameToLeave, giveUp } from './start-over.js';

export async function accept(
  parts: PlayParts,
  exchange: Exchange,
  challengeId: string,
  { toLeave, fromElsewhere }: { toLeave?: GameToLeave; fromElsewhere?: boolean } = {},
): Promise<void> {
  const { database, games, referee, now } = parts;
  const settings = await admit(database.db, exchange);
  if (!settings) return;
  const locale = boardLocale(settings, exchange);
  const action = { type: 'challenge', answer: 'accept', locale, by: exchange.caller.userId } as const;
  if (toLeave) {
    const challenge = (await games.load(challengeId))?.game;
    // If the challenge cannot be accepted, the referee says why, and the caller keeps the game that they have.
    const mayAccept = challenge && !isRefusal(apply(applyTime(challenge, now(), true), action, now()));
    if (mayAccept && !(await giveUp(parts, exchange, toLeave))) return;
  }
  await enterOrOfferStartOver(
    parts,
    exchange,
    (silentAbout) => referee.act(challengeId, action, exchange, { fromElsewhere, silentAbout }),
    (current) => PLAY_IDS.leaveAndAccept.write({ ...current, challengeId }),
  );
}
