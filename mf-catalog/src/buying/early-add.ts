import type { Product, ProductColour } from "poshak/shared/api/catalog-model";
import { earlyAction } from "poshak/shared/page/early";
import type { Choice } from "./use-choice";

/** Add to Cart as an intent. The pickers say what each colour and size gives to it. */
export function earlyAdd(product: Product, choice: Choice): ReturnType<typeof earlyAction> {
  return earlyAction({
    intent: "add-to-cart",
    data: {
      productId: product.id,
      name: product.name,
      sku: product.sku,
      variantId: choice.colour?.id,
      color: choice.colour?.name,
      imageUrl: choice.pictures[0] ?? "",
      sizeIds: sizeIdsOf(choice.colour),
    },
    takes: ["variantId", "color", "imageUrl", "sizeIds", "size", "price", "stock"],
    needs: { size: /^/, stock: /[1-9]/ },
    shows: { bag: true },
  });
}

/** Pairs of name and id, as JSON. They go with the colour, since the size buttons serve them all. */
export function sizeIdsOf(colour: ProductColour | undefined): string {
  return JSON.stringify(colour?.sizes.flatMap(({ name, id }) => (id ? [[name, id]] : [])) ?? []);
}
