import { subTotal } from "poshak/shared/cart/totals";
import { feedGroupId, feedItemId } from "poshak/shared/contracts/marketing";
import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import type { BusEvent, BusEvents } from "poshak/shared/runtime/bus";
import type { Call, Tag } from "../tags/protocol";

const CURRENCY = "BDT";

/** What each tag is told of one happening. */
export type Report = Partial<Record<Tag, Call>>;

interface Item {
  productId: number;
  sizeId?: number | undefined;
  name: string;
  price: Poisha;
  quantity: number;
  color?: string | undefined;
  size?: string;
  category?: string;
}

export const REPORTED = [
  "page-viewed",
  "product-viewed",
  "searched",
  "wishlist-added",
  "cart-line-added",
  "cart-line-removed",
  "checkout-started",
] as const;
export type ReportedEvent = Extract<BusEvent, { type: (typeof REPORTED)[number] }>;

export function reportOf(event: ReportedEvent): Report {
  switch (event.type) {
    case "page-viewed":
      return { pixel: { name: "PageView", data: {} }, ga4: { name: "page_view", data: {} } };
    case "product-viewed":
      return ofGoods("ViewContent", "view_item", [{ ...event, quantity: 1 }], event.price);
    case "searched":
      // Words that find no product may be a tracking id or a phone number.
      if (event.total === 0) return {};
      return {
        pixel: { name: "Search", data: { search_string: event.text } },
        ga4: { name: "search", data: { search_term: event.text } },
      };
    case "wishlist-added":
      return ofGoods("AddToWishlist", "add_to_wishlist", [{ ...event, quantity: 1 }], event.price);
    case "cart-line-added":
      return ofGoods("AddToCart", "add_to_cart", [event.line], subTotal([event.line]));
    case "cart-line-removed":
      return {
        ga4: { name: "remove_from_cart", data: forGa4([event.line], subTotal([event.line])) },
      };
    case "checkout-started":
      return ofGoods("InitiateCheckout", "begin_checkout", event.lines, event.subTotal);
  }
}

export interface PurchaseFacts {
  eventId: string;
  forPixel: boolean;
  /** Undefined if the shop did not say. */
  delivery: Poisha | undefined;
}

/** Meta's value is what the shopper pays, as from the server. GA4's leaves out delivery. */
export function purchaseReport(
  { lines, total }: Pick<BusEvents["order-placed"], "lines" | "total">,
  { eventId, forPixel, delivery = Math.max(0, total - subTotal(lines)) }: PurchaseFacts,
): Report {
  const data = {
    ...forGa4(lines, total - delivery),
    transaction_id: eventId,
    shipping: toTaka(delivery),
  };
  return {
    ...(forPixel && { pixel: { name: "Purchase", data: forMeta(lines, total), eventId } }),
    ga4: { name: "purchase", data },
  };
}

function ofGoods(pixel: string, ga4: string, items: readonly Item[], value: Poisha): Report {
  return {
    pixel: { name: pixel, data: forMeta(items, value) },
    ga4: { name: ga4, data: forGa4(items, value) },
  };
}

/** An event has one kind of id, so a line with no size's id makes all of them products' ids. */
function forMeta(items: readonly Item[], value: Poisha): Call["data"] {
  const bySize = items.every(({ sizeId }) => sizeId);
  const contents = items.map((item) => ({
    id: bySize ? feedIdOf(item) : feedGroupId(item.productId),
    quantity: item.quantity,
    item_price: toTaka(item.price),
  }));
  return {
    content_type: bySize ? "product" : "product_group",
    content_ids: contents.map(({ id }) => id),
    contents,
    value: toTaka(value),
    currency: CURRENCY,
  };
}

function forGa4(items: readonly Item[], value: Poisha): Call["data"] {
  return {
    items: items.map((item) => ({
      item_id: feedIdOf(item),
      item_name: item.name,
      ...(item.category && { item_category: item.category }),
      ...(item.size && { item_variant: [item.color, item.size].filter(Boolean).join(" / ") }),
      price: toTaka(item.price),
      quantity: item.quantity,
    })),
    value: toTaka(value),
    currency: CURRENCY,
  };
}

function feedIdOf({ productId, sizeId }: Item): string {
  return sizeId ? feedItemId(sizeId) : feedGroupId(productId);
}
