// Ways into a game that need no typing: from someone else's board, and from a member's context menu.

import { text } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { mention } from '../../../discord/formatting.js';
import type { NamedUser } from '../../../discord/options.js';
import { commandOf, KINDS, type KindName } from '../../../kinds/index.js';
import { admit } from '../../settings/index.js';
import { PLAY_IDS } from '../ids.js';
import { gameRows } from '../messages/help.js';
import type { PlayParts } from '../parts.js';
import { startOptions } from '../start-options.js';
import { start } from './start.js';

/** A game by the same rules as another: against the computer, or as an open challenge. */
export async function startLike(
  parts: PlayParts,
  exchange: Exchange,
  { gameId, open }: { gameId: string; open: boolean },
): Promise<void> {
  const setup = (await parts.games.load(gameId))?.game.setup;
  if (!setup) return exchange.say('refusal.unknown-game');
  const { kind, rules, opening } = setup;
  const declared = startOptions(KINDS[commandOf(kind)]);
  const alike = Object.entries({ open, rules: rules.ruleSet, size: rules.size, line: rules.line, opening });
  const asked = Object.fromEntries(alike.filter(([name, value]) => declared[name]?.accepts(value)));
  await exchange.closePrompt();
  await start(parts, exchange, kind, asked);
}

export async function askWhichGame(
  { database, botId }: PlayParts,
  exchange: Exchange,
  { id, isBot }: NamedUser,
): Promise<void> {
  const { t, caller } = exchange;
  if (id === caller.userId || (isBot && id !== botId())) return exchange.say('challenge.nobody');
  if (!(await admit(database.db, exchange))) return;
  const choices = gameRows(t, (kind) => PLAY_IDS.challenge.write({ kind, userId: id }));
  await exchange.tell({ components: [text(t('challenge.which', { player: mention(id) })), ...choices] });
}

export async function challengeTo(
  parts: PlayParts,
  exchange: Exchange,
  { kind, userId }: { kind: KindName; userId: string },
): Promise<void> {
  await exchange.closePrompt();
  await start(parts, exchange, kind, { opponent: { id: userId, isBot: false } });
}
