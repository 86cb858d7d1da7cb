// Discord's markup for running text.
export { channelMention, codeBlock, userMention as mention } from 'discord.js';

const CUSTOM_EMOJI = /^<(a?):(\w{2,32}):(\d{17,20})>$/;

export function readCustomEmoji(markup: string): { animated: boolean; name: string; id: string } | null {
  const match = CUSTOM_EMOJI.exec(markup);
  return match && { animated: match[1] === 'a', name: match[2], id: match[3] };
}

/** A member's words, such that they make no markup, mention or link. discord.js's `escapeMarkdown` leaves the last two. */
export function literal(words: string): string {
  return words.replace(/[\\*_~`|<>[\]()#@:/-]/g, '\\$&');
}

/** Discord shows this as "in 4 minutes" in the reader's language, and keeps it current without edits. */
export function relativeTime(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}

/** Rounded down, so that nobody counts on time that they lack. */
export function minutesAndSeconds(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function messageLink(guildId: string | null, channelId: string, messageId: string): string {
  return `https://discord.com/channels/${guildId ?? '@me'}/${channelId}/${messageId}`;
}

/** The date and the hour in the reader's own time zone, and how long it is until then. */
export function localTime(time: number): string {
  return `<t:${Math.floor(time / 1000)}:F> (${relativeTime(time)})`;
}

/** The date in the reader's own time zone. */
export function localDate(time: number): string {
  return `<t:${Math.floor(time / 1000)}:D>`;
}
