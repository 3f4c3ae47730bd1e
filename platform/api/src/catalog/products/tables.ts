import type { ProductStatus } from "@poshak/admin-contracts/products";
import type { Generated } from "kysely";
import type { ProductDetails } from "poshak/internal/contracts/product-details";
import type { Poisha } from "poshak/shared/contracts/money";

/** Flags are 0 or 1. */
export interface ProductsTables {
  menus: {
    id: Generated<number>;
    name: string;
    nameBn: string | null;
    slug: string;
    comingSoon: Generated<number>;
    position: number;
  };
  formerMenuSlugs: { slug: string; menuId: number };
  /** A copy of the one-segment addresses that the parts in service answer. */
  routedSlugs: { slug: string; part: string };
  categories: {
    id: Generated<number>;
    menuId: number;
    name: string;
    nameBn: string | null;
    sizeChart: string | null;
    position: number;
  };
  sections: { id: Generated<number>; name: string; nameBn: string | null };
  sectionProducts: { sectionId: number; productId: number; position: number };
  products: ProductDetails & {
    id: Generated<number>;
    sku: string;
    /** What an imported file calls this product, so that importing again updates it. */
    importKey: string | null;
    name: string;
    /** Sanitised HTML. */
    description: string;
    categoryId: number;
    status: ProductStatus;
    /** A `SizeChart` as JSON. Without one, its category's is shown. */
    sizeChart: string | null;
    isDemo: Generated<number>;
    ratingSum: Generated<number>;
    ratingCount: Generated<number>;
    createdAt: number;
    /** The catalogue's revision when this product last changed. */
    revision: Generated<number>;
  };
  /** One row. Whoever changes a product raises it first, and so holds its lock until commit. */
  catalogRevision: { revision: number; demoRemoved: Generated<number> };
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
    price: Poisha;
    /** The struck-through price, if there is one. */
    earlierPrice: Poisha | null;
    /** What one piece costs the shop, if the owner has said. Only owners may see it. */
    cost: Generated<Poisha | null>;
    /** Changed only through the stock ledger, and 0 while the size is archived. */
    stock: Generated<number>;
    position: number;
    archived: Generated<number>;
  };
  /** The first size of a colour to give up a name, for cart lines that know only the name. */
  formerSizeNames: { colourId: number; name: string; sizeId: number; renamedAt: number };
  pictures: { id: Generated<number>; colourId: number; url: string; position: number };
}
