import type { SizeChart } from "@poshak/admin-contracts/size-chart";
import { mapDetails, type ProductDetails } from "poshak/internal/contracts/product-details";
import { bestOffer } from "poshak/shared/contracts/best-offer";
import type { Poisha } from "poshak/shared/contracts/money";
import { type FormerSizeName, readFormerSizeNames } from "../products/former-size-names";
import { shownChart } from "../products/stored-chart";
import { loadStoredProducts } from "../products/stored-products";
import { type CurrentPrice, currentPrice } from "../sales/current-price";
import { descriptionText } from "./description-text";
import { findProductIdBySku } from "./find-by-sku";
import type { ListedCategory } from "./groupings";
import { averageRating, offeredColours, shownTag } from "./listed-product";
import type { Shelves } from "./shelves";

export interface OfferedSize {
  id: number;
  name: string;
  sku: string | null;
  stock: number;
  current: CurrentPrice;
}

export interface OfferedColour {
  id: number;
  name: string;
  pictures: string[];
  sizes: OfferedSize[];
  formerSizes: FormerSizeName[];
}

/** A whole product as shoppers may see it: nothing archived, and with the running sales applied. */
export interface OfferedProduct {
  id: number;
  sku: string;
  name: string;
  details: ProductDetails;
  description: { html: string; text: string };
  category: ListedCategory;
  /** Of its best offer. */
  price: Poisha;
  rating: number | null;
  ratingCount: number;
  colours: OfferedColour[];
  /** Its own, or else that of its category. */
  sizeChart: SizeChart | null;
}

/** By its own, a former or a size's SKU. Null if there is none that shoppers may see. */
export async function findOfferedProduct(
  { db, catalog }: Pick<Shelves, "db" | "catalog">,
  sku: string,
): Promise<OfferedProduct | null> {
  const { sales, categories } = catalog;
  const id = await findProductIdBySku(db, [sku]);
  const product = id === undefined ? undefined : (await loadStoredProducts(db, [id])).get(id);
  const colours = product ? offeredColours(product) : [];
  const best = bestOffer(colours.flatMap((colour) => colour.sizes));
  if (!product || !best) return null;

  const colourIds = colours.map((colour) => colour.id);
  const formerSizes = await readFormerSizeNames(db, colourIds);
  const lowest = currentPrice(sales, product, best);
  return {
    id: product.id,
    sku: product.sku,
    name: product.name,
    details: { ...mapDetails((name) => product[name]), tag: shownTag(product, lowest) },
    description: { html: product.description, text: descriptionText(product.description) },
    category: {
      id: product.categoryId,
      name: product.category,
      nameBn: categories.get(product.categoryId)?.nameBn ?? null,
      menu: product.menu,
    },
    price: lowest.price,
    rating: averageRating(product),
    ratingCount: product.ratingCount,
    colours: colours.map(({ id, name, pictures, sizes }) => ({
      id,
      name,
      pictures,
      formerSizes: formerSizes.filter(({ colourId }) => colourId === id),
      sizes: sizes.map((size) => ({
        id: size.id,
        name: size.name,
        sku: size.sku,
        stock: size.stock,
        current: currentPrice(sales, product, size),
      })),
    })),
    sizeChart: shownChart(product.sizeChart, product.categoryChart),
  };
}
