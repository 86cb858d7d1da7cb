/** Few enough to leave most of Discord's 50 requests a second to the games. */
const REQUESTS_AT_ONCE = 6;

/** Runs of at most `size` items, in order. */
export function batchesOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Makes a request for each item, a few at a time. */
export async function inBatches<Item, Answer>(
  items: readonly Item[],
  ask: (item: Item) => Promise<Answer>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const batch of batchesOf(items, REQUESTS_AT_ONCE)) answers.push(...(await Promise.all(batch.map(ask))));
  return answers;
}
