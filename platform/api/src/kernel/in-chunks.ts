/** Small enough that a statement with a few dozen values per item fits both databases' limits. */
const ITEMS_PER_STATEMENT = 500;

export function chunks<Item>(items: readonly Item[], size = ITEMS_PER_STATEMENT): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/** Runs a statement over a list of any length, not at all for an empty one, and joins the rows. */
export async function inChunks<Item, Row>(
  items: readonly Item[],
  statement: (chunk: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const results: Row[][] = [];
  for (const chunk of chunks(items)) results.push(await statement(chunk));
  return results.flat();
}
