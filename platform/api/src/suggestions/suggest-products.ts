import {
  type ListEntry,
  listProducts,
  pickProducts,
  selectProducts,
} from "../catalog/browsing/list-products";
import type { Shelves } from "../catalog/browsing/shelves";
import { boughtWith } from "./bought-with";

const MAX_SUGGESTIONS = 8;
/** A long purchase is judged by the products that joined it last. */
const MAX_CONSULTED = 5;

/** Products in stock that go with these: what was bought with them, and then their like. */
export async function suggestProducts(shelves: Shelves, ids: number[]): Promise<ListEntry[]> {
  const { catalog } = shelves;
  await catalog.refresh();
  const consulted = [...new Set(ids)].slice(-MAX_CONSULTED).reverse();
  const suggested = new Map<number, ListEntry>();
  const offer = (entries: ListEntry[]): void => {
    for (const entry of entries) {
      const { id } = entry.product;
      if (entry.offer.stock > 0 && !ids.includes(id)) suggested.set(id, entry);
    }
  };

  offer(pickProducts(catalog, await companionsOf(shelves, consulted), []));
  if (suggested.size < MAX_SUGGESTIONS) {
    offer(await likeOf(shelves, consulted, ids.length + MAX_SUGGESTIONS));
  }
  return [...suggested.values()].slice(0, MAX_SUGGESTIONS);
}

async function companionsOf({ db }: Shelves, ids: number[]): Promise<number[]> {
  const scores = new Map<number, number>();
  for (const id of ids) {
    for (const { productId, shoppers } of await boughtWith(db, id)) {
      scores.set(productId, (scores.get(productId) ?? 0) + shoppers);
    }
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([id]) => id);
}

/** The newest of each of these products' categories, which take turns. */
async function likeOf(shelves: Shelves, ids: number[], pageSize: number): Promise<ListEntry[]> {
  const { catalog } = shelves;
  const categoryIds = new Set(ids.flatMap((id) => catalog.products.get(id)?.categoryId ?? []));
  const lists: ListEntry[][] = [];
  for (const categoryId of categoryIds) {
    const selection = await selectProducts(shelves, { categoryId });
    const { entries } = listProducts(catalog, selection, { pageSize });
    lists.push(entries.filter(({ product }) => !ids.includes(product.id)));
  }
  const turns = Array.from({ length: pageSize }, (_, at) =>
    lists.flatMap((list) => list[at] ?? []),
  );
  return turns.flat();
}
