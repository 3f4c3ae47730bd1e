import type { Generated } from "kysely";

export interface RedirectsTables {
  redirects: {
    id: Generated<number>;
    /** `source` as `keyOf` writes it. */
    key: string;
    /** A path of the shop, decoded and without its language. It may have a query. */
    source: string;
    /** A path of the shop, or another site's URL. */
    target: string;
    /** `shop` is for a page whose slug was changed, or a category that was merged. */
    author: "owner" | "file" | "shop";
  };
  /** Each address in an old shop that showed a product: its own page, or a category's. */
  importedAddresses: {
    productId: number;
    address: string;
    /** The same for all the addresses that one look-up must weigh. */
    family: string;
    /** Of two products that want one address, the lower has it. */
    seniority: number;
  };
  missingPages: { id: Generated<number>; path: string; visits: number; lastAt: number };
}
