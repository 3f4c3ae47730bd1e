import type { CompiledQuery } from "kysely";
import type { Forwarding } from "poshak/internal/federation/forwarding";
import { localePrefix } from "poshak/shared/contracts/locale";
import { productPath, skuFromSegment } from "poshak/shared/contracts/product-path";
import type { Shelves } from "../catalog/browsing/shelves";
import type { ApiContext } from "../kernel/context";
import type { Tables } from "../kernel/tables";
import { type Address, hrefOf, isLocal, keyOf, parseAddress, pathKeyOf } from "./address";
import { OldShop } from "./old-shops/old-shop";
import { OLD_SHOPS_PARAMETER, readOldAddress } from "./old-shops/read-old-address";

export const MOST_HOPS = 20;

type Kind = Parameters<Forwarding["find"]>[1];
type Row = Pick<Tables["redirects"], "key" | "target" | "author">;

interface Hop {
  target: string;
  /** What is left of the visitor's query. */
  query: [string, string][];
}

/** Says where an address with no page leads, at the end of any chain. */
export class Destinations {
  readonly #oldShop: OldShop;
  /** Compiled once, since an overloaded shop asks it for every visitor that it cannot serve. */
  readonly #byTwoKeys: CompiledQuery<Row>;

  constructor(
    private readonly context: ApiContext,
    { db, catalog }: Shelves,
  ) {
    this.#oldShop = new OldShop(db, catalog);
    this.#byTwoKeys = db
      .selectFrom("redirects")
      .select(["key", "target", "author"])
      .where("key", "in", ["", ""])
      .compile();
  }

  /** Gives nothing for an address that is unknown, or that leads round in a circle. */
  async find(url: string, kind: Kind = "missing"): Promise<string | undefined> {
    const start = parseAddress(url);
    const seen = new Set([keyOf(start)]);
    let { locale } = start;
    for (let hop = await this.#hop(start, kind); hop && seen.size <= MOST_HOPS; ) {
      if (!isLocal(hop.target)) return hop.target;
      const next = parseAddress(hop.target);
      if (next.locale !== "en") locale = next.locale;
      for (const [name, value] of hop.query.filter(([one]) => !next.query.has(one))) {
        next.query.append(name, value);
      }
      const onward = await this.#onward(next);
      if (!onward) {
        if (keyOf(next) === keyOf(start)) return undefined;
        const href = hrefOf(await this.#withCurrentName(next));
        return locale === "en" ? href : localePrefix(locale) + href.replace(/^\/(?=[?#]|$)/, "");
      }
      if (seen.has(keyOf(next))) return undefined;
      seen.add(keyOf(next));
      hop = onward;
    }
    return undefined;
  }

  /** Whether the address was that of an imported product which is on sale. */
  async isProductOnSale(address: Address): Promise<boolean> {
    const old = readOldAddress(pathKeyOf(address).split("/").slice(1));
    if (old?.kind !== "handle" && old?.kind !== "slug") return false;
    return (await this.#oldShop.successorOf(old)).path !== undefined;
  }

  /** A chain ends at a live page, even one that has a redirect behind it. */
  async #onward(address: Address): Promise<Hop | undefined> {
    const hop = await this.#hop(address, "missing");
    if (!hop) return undefined;
    const kind = await this.context.pageKind(hrefOf({ ...address, hash: "" }));
    if (kind === "page") return undefined;
    return kind === "missing" ? hop : this.#hop(address, kind);
  }

  /** The owner's word, then an imported product, then any other redirect, and last a guess. */
  async #hop(address: Address, kind: Kind): Promise<Hop | undefined> {
    const path = pathKeyOf(address);
    const parameters = [keyOf(address), path];
    const { rows } = await this.context.db.executeQuery<Row>({ ...this.#byTwoKeys, parameters });
    const row = rows.find(({ key }) => key !== path) ?? rows[0];
    const isOwn = row?.author === "shop";
    const asked = row && row.key !== path ? [] : [...address.query];
    const query = asked.filter(([name]) => isOwn || !OLD_SHOPS_PARAMETER.test(name));
    if (row?.author === "owner") return { target: row.target, query };

    const merged = await this.#mergedCategory(address);
    if (merged) return merged;

    const old = readOldAddress(path.split("/").slice(1));
    const successor = old && (await this.#oldShop.successorOf(old));
    const own = successor?.isProduct ? successor.path : undefined;
    let target = own ?? row?.target;
    if (kind === "missing") target ??= successor?.path;
    // The shop's own redirect has taken the handle for a SKU, which may be another product's.
    else if (successor?.isProduct) target ??= "/";
    return target === undefined ? undefined : { target, query };
  }

  /** It is found by its id alone, since its menu may have had another address at any time. */
  async #mergedCategory({ segments, query }: Address): Promise<Hop | undefined> {
    const id = query.get("category") ?? "";
    if (segments.length !== 1 || !/^\d+$/.test(id)) return undefined;
    const row = await this.context.db
      .selectFrom("redirects")
      .select("target")
      .where("author", "=", "shop")
      .where("key", "like", `%?category=${id}`)
      .executeTakeFirst();
    return row && { ...row, query: [...query].filter(([name]) => name !== "category") };
  }

  /** Spares the visitor a second hop after a product has been renamed. */
  async #withCurrentName(address: Address): Promise<Address> {
    const [name = "", segment, ...more] = address.segments;
    if (segment === undefined || more.length > 0) return address;
    const product = await this.context.db
      .selectFrom("products")
      .select(["name", "sku"])
      .where((eb) => eb.and({ sku: skuFromSegment(segment), status: "active" }))
      .executeTakeFirst();
    if (!product) return address;
    const { segments } = parseAddress(productPath(product.name, product.sku));
    if (segments[0] === name) return address;
    const kind = await this.context.pageKind(hrefOf({ ...address, hash: "" }));
    return kind === "redirect" ? { ...address, segments } : address;
  }
}
