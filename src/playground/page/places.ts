// A place is a channel or a thread.
import type { Named, PageState, PageThread } from './protocol.js';

const LINK = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)(?:\/(\d+))?$/;

export interface Destination {
  placeId: string;
  messageId?: string;
}

export function findPlace({ channels, threads }: PageState, id: string | null): Named | PageThread | undefined {
  return [...channels, ...threads].find((place) => place.id === id);
}

export function placeName(state: PageState, id: string): string {
  return `#${findPlace(state, id)?.name ?? 'unknown'}`;
}

/** Where a link to Discord leads, if that is in the playground. */
export function destinationOf(state: PageState, url: string): Destination | undefined {
  const [, placeId, messageId] = LINK.exec(url) ?? [];
  return findPlace(state, placeId) && { placeId, messageId };
}
