import type { Generated } from "kysely";
import type { ProductStatus } from "poshak/shared/contracts/admin-products";

/** Prices are integer poisha. Flags are 0 or 1. */
export interface CatalogTables {
  menus: {
    id: Generated<number>;
    name: string;
    comingSoon: Generated<number>;
    position: number;
  };
  categories: {
    id: Generated<number>;
    menuId: number;
    name: string;
    nameBn: string | null;
    position: number;
  };
  sections: { id: Generated<number>; name: string; nameBn: string | null };
  sectionProducts: { sectionId: number; productId: number; position: number };
  products: {
    id: Generated<number>;
    sku: string;
    /** What an imported file calls this product, so that importing again updates it. */
    importKey: string | null;
    name: string;
    nameBn: string | null;
    /** Sanitised HTML. */
    description: string;
    categoryId: number;
    tag: string | null;
    status: ProductStatus;
    /** JSON: `{ type, values: { size, inches }[] }[]`. */
    measurements: string;
    isDemo: Generated<number>;
    ratingSum: Generated<number>;
    ratingCount: Generated<number>;
    createdAt: number;
    /** The catalogue's revision when this product last changed. */
    revision: Generated<number>;
  };
  /** One row. Whoever changes a product raises it first, and so holds its lock until commit. */
  catalogRevision: { revision: number };
  /** Former SKUs, so that old links keep working. */
  formerSkus: { sku: string; productId: number };
  colours: {
    id: Generated<number>;
    productId: number;
    name: string;
    position: number;
    archived: Generated<number>;
  };
  sizes: {
    id: Generated<number>;
    productId: number;
    colourId: number;
    name: string;
    sku: string | null;
    price: number;
    /** The struck-through price, if there is one. */
    earlierPrice: number | null;
    /** Changed only through the stock ledger. */
    stock: Generated<number>;
    position: number;
    archived: Generated<number>;
  };
  pictures: { id: Generated<number>; colourId: number; url: string; position: number };
}
