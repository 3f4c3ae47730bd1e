import {
  type CatalogReader,
  fetchMenus,
  fetchProduct,
  fetchTiles,
} from "poshak/shared/api/catalog";
import type {
  Page,
  Product,
  ProductColour,
  ProductSize,
  ProductTile,
} from "poshak/shared/api/catalog-model";
import { plainShop } from "poshak/shared/contracts/default-settings";
import { menuNamed } from "poshak/shared/contracts/menus";
import {
  type ListOptions,
  type ListSource,
  MAX_SEARCH_LENGTH,
} from "poshak/shared/contracts/product-list";
import type { Api } from "poshak/shared/contracts/transport";
import { need } from "./need";

/** How many products of each menu are looked through. */
const SAMPLE = 48;
/** Fewer than any page shows, so that a journey does not depend on the size of a page. */
const FIRST_FEW = 8;
const NOTHING_IN_STOCK = "The shop has nothing in stock.";

/** One size of one colour, in stock. */
export interface Item {
  product: Product;
  colour: ProductColour;
  size: ProductSize;
}

export interface Listing extends Page<ProductTile> {
  path: string;
  source: { menu: string };
}

type Wish = (item: Item) => boolean | Promise<boolean>;

/** What the shop sells, by its API's word. No release of a part has a say in it. */
export class Wares {
  readonly reader: CatalogReader;

  constructor(api: Api) {
    this.reader = { api, locale: "en" };
  }

  /** The first few of a list, and its length. */
  list(source: ListSource, options: ListOptions = {}): Promise<Page<ProductTile>> {
    return fetchTiles(this.reader, source, { page: 1, pageSize: FIRST_FEW, ...options });
  }

  /** The longest listing of a menu. */
  async listing(): Promise<Listing> {
    const menus = await fetchMenus(this.reader);
    const listings = menus.flatMap(({ name: menu, path = menuNamed(plainShop, menu)?.path }) =>
      path ? this.list({ menu }).then((page) => ({ ...page, path, source: { menu } })) : [],
    );
    const [longest] = (await Promise.all(listings)).sort((a, b) => b.total - a.total);
    return need(longest && longest.total > 0 && longest, "No menu with a page lists anything.");
  }

  /** A product in stock, near the top of a listing. */
  async listed(): Promise<{ path: string; item: Item }> {
    const { path, items } = await this.listing();
    return { path, item: need(await this.findAmong(items), `Nothing on ${path} is in stock.`) };
  }

  /** Something in stock. `wish` narrows it, and `reason` says what the shop lacks if nothing fits. */
  async item(wish?: Wish, reason: string = NOTHING_IN_STOCK): Promise<Item> {
    return need(await this.find(wish), reason);
  }

  searchable(): Promise<Item> {
    return this.item(this.isFoundByName, "The shop has nothing in stock that its search finds.");
  }

  async find(wish?: Wish): Promise<Item | undefined> {
    return this.findAmong(await this.sample(), wish);
  }

  async soldOut(): Promise<ProductTile> {
    const tiles = [...(await this.sample()), ...(await this.lastOfEachMenu())];
    return need(
      tiles.find(({ soldOut }) => soldOut),
      "No product is sold out.",
    );
  }

  /** Whether a search for its name shows it among the first results. */
  readonly isFoundByName = async ({ product }: Item): Promise<boolean> => {
    const { items } = await this.list({ searchParam: searchText(product) });
    return items.some(({ id }) => id === product.id);
  };

  private async sample(): Promise<ProductTile[]> {
    const menus = await fetchMenus(this.reader);
    const pages = menus.map(({ name }) => this.list({ menu: name }, { pageSize: SAMPLE }));
    return (await Promise.all(pages)).flatMap(({ items }) => items);
  }

  /** Lists put the sold-out last. */
  private async lastOfEachMenu(): Promise<ProductTile[]> {
    const tiles: ProductTile[] = [];
    for (const { name: menu } of await fetchMenus(this.reader)) {
      const { total } = await this.list({ menu });
      if (total > 0) tiles.push(...(await this.list({ menu }, { page: total, pageSize: 1 })).items);
    }
    return tiles;
  }

  private async findAmong(tiles: ProductTile[], wish?: Wish): Promise<Item | undefined> {
    for (const { sku } of tiles.filter(({ soldOut }) => !soldOut)) {
      const product = await fetchProduct(this.reader, sku);
      for (const item of product ? itemsOf(product) : []) {
        if (!wish || (await wish(item))) return item;
      }
    }
    return undefined;
  }
}

/** The best stocked first, since real shoppers may be buying meanwhile. */
export function itemsOf(product: Product): Item[] {
  return product.colours
    .flatMap((colour) => colour.sizes.map((size) => ({ product, colour, size })))
    .filter(({ size }) => size.stock > 0)
    .sort((a, b) => b.size.stock - a.size.stock);
}

export function searchText({ name }: Pick<Product, "name">): string {
  return name.slice(0, MAX_SEARCH_LENGTH).trim();
}
