import { ButtonStyle } from 'discord.js';
import { DEFAULT_SETTINGS, isUsableMark, type Settings } from '../../game/settings.js';
import { PACES } from '../../game/setup.js';
import { LOCALES } from '../../i18n/index.js';
import { button, mention, notice } from '../../view/components.js';
import { componentId, type SettingName } from '../../view/ids.js';
import { dismissButton } from '../../view/prompts.js';
import { marksText, settingsMessage } from '../../view/settings.js';
import { LETTERS } from '../../view/words.js';
import type { Context } from '../context.js';
import type { Exchange } from '../discord/exchange.js';
import { asAdmin } from './access.js';
import type { Member } from './command.js';
import { explain } from './play.js';

export function showSettings({ store }: Context, exchange: Exchange): Promise<void> {
  return asAdmin(exchange, async (guildId) =>
    exchange.tell(settingsMessage(exchange.t, await store.servers.settings(guildId))),
  );
}

const CHANGES: Record<SettingName, (picked: readonly string[]) => Partial<Settings>> = {
  channels: (channelIds) => ({ channelIds }),
  roles: (roleIds) => ({ roleIds }),
  language: ([locale]) => ({ locale: LOCALES.includes(locale) ? locale : null }),
  pace: ([pace]) => ({ pace: PACES.find((known) => known === pace) ?? DEFAULT_SETTINGS.pace }),
  style: ([style]) => ({ textByDefault: style === 'text' }),
};

export function changeSetting(
  { store, now }: Context,
  exchange: Exchange,
  name: SettingName,
  values: readonly string[],
): Promise<void> {
  return asAdmin(exchange, async (guildId) => {
    const settings = await store.servers.change(guildId, CHANGES[name](values), now());
    await exchange.respond(settingsMessage(exchange.t, settings));
  });
}

export function setMarks(
  { store, now }: Context,
  exchange: Exchange,
  given: { x?: string; o?: string },
): Promise<void> {
  return asAdmin(exchange, async (guildId) => {
    const [x, o] = [given.x ?? LETTERS.x, given.o ?? LETTERS.o].map((mark) => mark.trim().normalize());
    if (!isUsableMark(x) || !isUsableMark(o)) return exchange.say('refusal.bad-mark');
    if (x === o) return exchange.say('refusal.same-marks');
    const marks = x === LETTERS.x && o === LETTERS.o ? null : { x, o };
    await store.servers.change(guildId, { marks }, now());
    await exchange.tell(notice(marksText(exchange.t, marks)));
  });
}

export function endGame(
  { store, referee }: Context,
  exchange: Exchange,
  given: { player?: Member; channel?: string },
): Promise<void> {
  return asAdmin(exchange, async (guildId) => {
    const { player, channel = exchange.caller.channelId } = given;
    const gameId = player && (await store.games.seatedGameId(player.id, channel));
    const game = gameId ? (await store.games.load(gameId))?.game : undefined;
    const values = { player: mention(player?.id ?? ''), channel: `<#${channel}>` };
    if (game?.guildId !== guildId) return exchange.say('refusal.no-such-game', values);
    const verdict = await referee.act(game.id, { type: 'abort', reason: 'moderator' }, exchange, {
      fromElsewhere: true,
    });
    await (verdict.type === 'done' ? exchange.say('admin.ended', values) : explain(exchange, verdict));
  });
}

export function askToReset(_: Context, exchange: Exchange): Promise<void> {
  const { t } = exchange;
  const reset = button(componentId('reset'), t('button.reset'), ButtonStyle.Danger);
  return asAdmin(exchange, () =>
    exchange.tell(notice(t('admin.reset-prompt'), dismissButton(t('button.cancel')), reset)),
  );
}

export function resetLeaderboards({ store }: Context, exchange: Exchange): Promise<void> {
  return asAdmin(exchange, async (guildId) => {
    await store.standings.reset(guildId);
    await exchange.respond(notice(exchange.t('admin.reset-done')));
  });
}
