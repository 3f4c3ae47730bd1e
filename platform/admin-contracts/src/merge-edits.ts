/** One changed value. In a clash, `from` is the colleague's and `to` is what was typed. */
export interface Difference {
  /** Field names, and the names of list items. */
  path: string[];
  from: unknown;
  to: unknown;
}

export interface Versions<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const fieldsOf = (...all: Fields[]): string[] => [...new Set(all.flatMap(Object.keys))];

/** Order lines are known by size, stored rows by id, and the others by their name or their place. */
function identityOf(item: unknown, index: number): unknown {
  if (!isFields(item)) return item;
  if (isFields(item.line)) return item.line.id;
  return item.sizeId ?? item.id ?? item.categoryId ?? (nameOf(item) || `#${index}`);
}

function nameOf(item: unknown): string {
  return isFields(item) ? [item.name, item.type, item.size].filter(Boolean).join(" ") : "";
}

const byIdentity = (items: unknown[]): Map<unknown, unknown> =>
  new Map(items.map((item, index) => [identityOf(item, index), item]));

/** What changed between two values, field by field and item by item. */
export function differences(from: unknown, to: unknown, path: string[] = []): Difference[] {
  if (isFields(from) && isFields(to)) {
    return fieldsOf(from, to).flatMap((key) => differences(from[key], to[key], [...path, key]));
  }
  if (!Array.isArray(from) || !Array.isArray(to)) {
    return Object.is(from ?? null, to ?? null) ? [] : [{ path, from, to }];
  }
  const [before, after] = [byIdentity(from), byIdentity(to)];
  const inItems = [...new Map([...after, ...before])].flatMap(([id, item]) =>
    differences(before.get(id), after.get(id), [...path, nameOf(item)]),
  );
  return isReordered(from, to) ? [...inItems, { path, from, to }] : inItems;
}

function isReordered(from: unknown[], to: unknown[]): boolean {
  const [before, after] = [from.map(identityOf), to.map(identityOf)];
  const kept = after.filter((id) => before.includes(id));
  return before.filter((id) => after.includes(id)).some((id, index) => id !== kept[index]);
}

const isSame = (a: unknown, b: unknown): boolean => differences(a, b).length === 0;

/** Both people's changes to `base`. Where they clash, the side named by `prefer` stands. */
export function mergeEdits<Value>(
  versions: Versions<Value>,
  prefer: "mine" | "theirs",
): { merged: Value; clashes: Difference[] } {
  const clashes: Difference[] = [];

  function merge({ base, mine, theirs }: Versions<unknown>, path: string[]): unknown {
    if (isSame(base, theirs)) return mine;
    if (isSame(base, mine) || isSame(mine, theirs)) return theirs;
    if (Array.isArray(mine) && Array.isArray(theirs)) {
      return mergeLists({ base: Array.isArray(base) ? base : [], mine, theirs }, path);
    }
    if (isFields(mine) && isFields(theirs)) {
      const old = isFields(base) ? base : {};
      const field = (key: string): unknown =>
        merge({ base: old[key], mine: mine[key], theirs: theirs[key] }, [...path, key]);
      return Object.fromEntries(fieldsOf(mine, theirs).map((key) => [key, field(key)]));
    }
    clashes.push({ path, from: theirs, to: mine });
    return prefer === "mine" ? mine : theirs;
  }

  function mergeLists(lists: Versions<unknown[]>, path: string[]): unknown[] {
    const base = byIdentity(lists.base);
    const mine = byIdentity(lists.mine);
    const theirs = byIdentity(lists.theirs);
    const iMoved = isReordered(lists.base, lists.mine);
    const bothMoved =
      iMoved && isReordered(lists.base, lists.theirs) && isReordered(lists.mine, lists.theirs);
    if (bothMoved) clashes.push({ path, from: lists.theirs, to: lists.mine });
    const inMyOrder = bothMoved ? prefer === "mine" : iMoved;
    const items = new Map(inMyOrder ? [...mine, ...theirs] : [...theirs, ...mine]);
    return [...items]
      .map(([id, item]) => {
        const one = { base: base.get(id), mine: mine.get(id), theirs: theirs.get(id) };
        return merge(one, [...path, nameOf(item)]);
      })
      .filter((item) => item !== undefined);
  }

  return { merged: merge(versions, []) as Value, clashes };
}
