// The private menu under More, and the one preference that is set there.
import { placeOf } from '../../../database/index.js';
import { notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { confirmsMoves, setConfirming } from '../../../store/confirmers.js';
import { moreMenu } from '../messages/more.js';
import type { PlayParts } from '../parts.js';

export async function showMore(
  { database, referee }: PlayParts,
  exchange: Exchange,
  { gameId }: { gameId: string },
): Promise<void> {
  const { caller } = exchange;
  const confirms = await confirmsMoves(database.db, placeOf(caller), caller.userId);
  await referee.act(gameId, { type: 'look', by: caller.userId }, exchange, {
    reply: (t, game) => moreMenu(t, game, caller.userId, confirms),
  });
}

export async function chooseConfirming(
  { database, now }: PlayParts,
  exchange: Exchange,
  { isOn }: { isOn: boolean },
): Promise<void> {
  const { caller, t } = exchange;
  await setConfirming(database.db, placeOf(caller), caller.userId, isOn, now());
  await exchange.respond(notice(t(isOn ? 'notice.confirm-on' : 'notice.confirm-off')));
}
