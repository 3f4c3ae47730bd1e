/** Items in order, in runs that weigh no more than `limit`. A heavier item stands alone. */
export function* slicesOf<Item>(
  items: Iterable<Item>,
  weigh: (item: Item) => number,
  limit: number,
): Generator<Item[]> {
  let slice: Item[] = [];
  let weight = 0;
  for (const item of items) {
    const own = weigh(item);
    if (slice.length > 0 && weight + own > limit) {
      yield slice;
      [slice, weight] = [[], 0];
    }
    slice.push(item);
    weight += own;
  }
  if (slice.length > 0) yield slice;
}
