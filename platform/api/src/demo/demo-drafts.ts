import type { Measurement } from "@poshak/admin-contracts/product-draft";
import { photoUrl } from "poshak/shared/contracts/photos";
import type { ProductToSave } from "../catalog/products/save-product";
import { demoCatalogue, LEADING } from "./catalogue/demo-catalogue";
import type { DemoCategory, DemoProduct } from "./catalogue/demo-product";
import type { SizeChart } from "./catalogue/size-charts";
import { demoPhotoId, VIEWS } from "./demo-photos";

/** Oldest first, so that lists open with the leading products, then the categories taking turns. */
export function demoDrafts(): ProductToSave[] {
  const placeOf = ({ sku }: DemoProduct, turn: number): number =>
    LEADING.includes(sku) ? LEADING.indexOf(sku) : LEADING.length + turn;
  return demoCatalogue
    .flatMap((category) =>
      category.products.map((product, turn) => ({
        place: placeOf(product, turn),
        draft: draftOf(product, category),
      })),
    )
    .sort((a, b) => a.place - b.place)
    .map(({ draft }) => draft)
    .reverse();
}

function draftOf(product: DemoProduct, category: DemoCategory): ProductToSave {
  const { sku, name, nameBn, tag, price, earlierPrice } = product;
  const [stars, ratingCount] = product.rating ?? [0, 0];
  const facts = [product.fabric, category.care, "Made in Bangladesh"];
  const list = facts.map((fact) => `<li>${fact}</li>`).join("");
  return {
    sku,
    name,
    nameBn,
    tag,
    menu: category.menu,
    category: category.name,
    description: `<p>${product.about}</p><ul>${list}</ul>`,
    measurements: measurementsOf(category.chart),
    demo: { ratingSum: Math.round(stars * ratingCount), ratingCount },
    colours: product.colours.map((colour) => ({
      name: colour,
      pictures: VIEWS.map((view) => photoUrl(demoPhotoId(sku, colour, view))),
      sizes: category.chart.sizes.map((size) => ({
        name: size,
        price,
        earlierPrice,
        stock: stockOf(product, size),
      })),
    })),
  };
}

function stockOf({ soldOut, nearlyGone }: DemoProduct, size: string): number {
  if (soldOut === "all" || soldOut?.includes(size)) return 0;
  return nearlyGone?.includes(size) ? 2 : 40;
}

function measurementsOf({ sizes, inches }: SizeChart): Measurement[] {
  return Object.entries(inches).map(([type, [first, step]]) => ({
    type,
    values: sizes.map((size, index) => ({ size, inches: first + index * step })),
  }));
}
