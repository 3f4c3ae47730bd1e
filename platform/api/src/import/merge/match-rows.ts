import { nameKey } from "@poshak/admin-contracts/product-draft";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import { groupBy } from "../formats/format";
import type { SaidRow } from "./memory";

export interface ShopRow {
  id: number;
  name: string;
  archived: number;
}

/** A colour or size as the file calls it. The name is empty where the file gives none. */
interface FileRow {
  name: string;
}

export const optionKey = (name: string): string => toLatinDigits(nameKey(name));
export const isLive = (row: ShopRow): boolean => !row.archived;

/**
 * Which of the shop's colours or sizes each of the file's is. The one that this name meant last time
 * comes first, so a rename in the back office makes no second one.
 */
export function matchRows<Item extends FileRow, Row extends ShopRow>(
  items: Item[],
  stored: Row[],
  said: SaidRow[],
  { blankName, bySku }: { blankName: string; bySku(item: Item): Row | undefined },
): Map<Item, Row> {
  const byId = new Map(stored.map((row) => [row.id, row]));
  const known = groupBy(
    said.filter(({ id }) => byId.has(id)),
    ({ name }) => name,
  );
  const remembered = (item: Item): Row | undefined =>
    byId.get(known.get(optionKey(item.name))?.[0].id ?? 0);
  const stillOffered = (item: Item): Row | undefined =>
    remembered(item)?.archived ? undefined : remembered(item);
  const named = (rows: Row[]): ((item: Item) => Row | undefined) => {
    const exact = new Map(rows.map((row) => [nameKey(row.name), row]));
    const alike = new Map(rows.map((row) => [optionKey(row.name), row]));
    return ({ name }) => exact.get(nameKey(name || blankName)) ?? alike.get(optionKey(name));
  };
  const offered = named(stored.filter(isLive));

  // After M, L became L, XL in the shop, a file that says L, XL has taken over the new names.
  const claimed = new Set(items.flatMap((item) => stillOffered(item) ?? []));
  const hasNewNames = items.some((item) => {
    const row = offered(item);
    return row && !remembered(item) && claimed.has(row);
  });
  const first = hasNewNames ? [offered, stillOffered] : [stillOffered, offered];

  const matches = new Map<Item, Row>();
  const taken = new Set<Row>();
  for (const find of [...first, remembered, bySku, named(stored.filter((row) => row.archived))]) {
    for (const item of items) {
      const row = matches.has(item) ? undefined : find(item);
      if (!row || taken.has(row)) continue;
      matches.set(item, row);
      taken.add(row);
    }
  }
  return matches;
}
