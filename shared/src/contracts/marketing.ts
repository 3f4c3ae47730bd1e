import type { Shop } from "./shop";

export interface AdvertChoices {
  /** Nothing may be sent about a shopper until they agree. Otherwise it is until they decline. */
  needsYes: boolean;
  /** The server sends purchases to Meta too, whether or not the browser can. */
  serverSends: boolean;
}

export type AdvertAnswer = "yes" | "no";

export function advertChoicesOf({ adverts }: Pick<Shop, "adverts">): AdvertChoices {
  return adverts ?? { needsYes: false, serverSends: false };
}

/** The one rule by which both the browser and the server decide. */
export function allowsSending(
  { needsYes }: Pick<AdvertChoices, "needsYes">,
  answer: AdvertAnswer | undefined,
): boolean {
  return needsYes ? answer === "yes" : answer !== "no";
}

/** A size's `id` in the product feeds. Meta calls its type `product`. */
export function feedItemId(sizeId: number): string {
  return String(sizeId);
}

/** A product's `item_group_id` in the feeds. Meta calls its type `product_group`. */
export function feedGroupId(productId: number): string {
  return `P${productId}`;
}
