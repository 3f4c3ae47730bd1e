import { suggestionsSchema } from "poshak/internal/core-calls/catalog";
import { MAX_PICKED_PRODUCTS } from "poshak/shared/contracts/product-list";
import * as z from "zod/mini";
import { idParameter, repeated } from "../../catalog/browsing/list-query";
import type { Shelves } from "../../catalog/browsing/shelves";
import type { Subject } from "../../kernel/context";
import { neverCache } from "../../kernel/never-cache";
import { orderedProducts } from "../../suggestions/ordered-products";
import { suggestProducts } from "../../suggestions/suggest-products";
import { lookUpLimit, typedId } from "../orders/look-ups";
import { toListItem } from "./list-items";

/** Not a core call, but its products have their shape. */
export function suggestionCalls(shelves: Shelves): Subject {
  return (app, context) => {
    neverCache(app);
    app.get(
      "/api/v1/suggestions",
      {
        config: lookUpLimit(context),
        schema: {
          summary: "Products in stock that go with the given products, or with an order's",
          querystring: z.object({
            id: repeated(idParameter, MAX_PICKED_PRODUCTS),
            trackingId: z.optional(typedId),
          }),
          response: { 200: suggestionsSchema },
        },
      },
      async ({ query: { id = [], trackingId } }) => {
        const ordered = trackingId ? await orderedProducts(context.db, trackingId) : [];
        const goWith = [...ordered, ...id];
        return { goWith, products: (await suggestProducts(shelves, goWith)).map(toListItem) };
      },
    );
  };
}
