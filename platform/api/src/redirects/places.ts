import { categoryPath } from "poshak/shared/contracts/menus";
import { sectionPath } from "poshak/shared/contracts/product-path";
import type { LiveCatalog } from "../catalog/browsing/live-catalog";
import { looseName } from "../catalog/groups/loose-name";
import { readMenus } from "../catalog/groups/read-menus";
import type { Database } from "../kernel/tables";

/** A category that holds at least this share of an old one's products has taken its place. */
const MOST = 0.75;

interface Shelf {
  id: number;
  name: string;
  menuPath: string;
  products: number;
}

/** The shop's lists of goods, at one revision of the catalogue. */
export class Places {
  readonly #byName = new Map<string, string>();
  readonly #shelves = new Map<number, Shelf>();
  /** The page with the most goods. */
  goods = "/";

  private constructor(private readonly catalog: LiveCatalog) {}

  static async read(db: Database, catalog: LiveCatalog): Promise<Places> {
    const places = new Places(catalog);
    const menus = await readMenus(db);
    const sections = await db.selectFrom("sections").selectAll().orderBy("id").execute();
    const counts = countBy(catalog.products.values(), (product) => product.categoryId);
    for (const menu of menus.filter(({ linked }) => linked)) {
      places.#name(menu.path, menu.name, menu.nameBn, decodeURI(menu.path));
    }
    for (const [id, products] of counts) {
      const category = catalog.categories.get(id);
      const menu = menus.find(({ name }) => name === category?.menu);
      if (!category || !menu) continue;
      const { name, nameBn } = category;
      places.#shelves.set(id, { id, name: looseName(name), menuPath: menu.path, products });
      const path = categoryPath(menu.path, id);
      places.#name(path, name, nameBn, `${menu.name} ${name}`, `${name} ${menu.name}`);
    }
    for (const { id, name, nameBn } of sections) places.#name(sectionPath(name, id), name, nameBn);
    places.goods = largestMenu([...places.#shelves.values()]) ?? "/";
    return places;
  }

  /** The menu, category or section with such a name, singular or plural. */
  named(words: string): string | undefined {
    return this.#byName.get(looseName(words));
  }

  /** Where these products are now: their category if they have stayed together, else their menu. */
  holding(productIds: number[]): string | undefined {
    const products = productIds.flatMap((id) => this.catalog.products.get(id) ?? []);
    const shelves = [...countBy(products, (product) => product.categoryId)].flatMap(
      ([id, count]) => {
        const shelf = this.#shelves.get(id);
        return shelf ? { ...shelf, products: count } : [];
      },
    );
    const [largest] = shelves;
    if (!largest) return undefined;
    // An import shares a category out among the menus.
    const namesakes = shelves.filter(({ name }) => name === largest.name);
    const held = namesakes.reduce((sum, shelf) => sum + shelf.products, 0);
    if (held >= products.length * MOST) return categoryPath(largest.menuPath, largest.id);
    return largestMenu(shelves);
  }

  /** The first to claim a name keeps it. */
  #name(path: string, ...names: (string | null | undefined)[]): void {
    for (const key of names.map((name) => looseName(name ?? ""))) {
      if (key && !this.#byName.has(key)) this.#byName.set(key, path);
    }
  }
}

/** The commonest first. */
function countBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
  weigh: (item: Item) => number = () => 1,
): [Key, number][] {
  const counts = new Map<Key, number>();
  for (const item of items) counts.set(keyOf(item), (counts.get(keyOf(item)) ?? 0) + weigh(item));
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function largestMenu(shelves: Shelf[]): string | undefined {
  const menus = countBy(
    shelves,
    (shelf) => shelf.menuPath,
    (shelf) => shelf.products,
  );
  return menus[0]?.[0];
}
