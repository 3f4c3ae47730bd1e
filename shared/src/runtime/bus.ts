import { filter, Observable, Subject } from "rxjs";
import type { Cart, CartLine } from "../cart/line";
import type { Locale } from "../contracts/locale";
import type { Poisha } from "../contracts/money";

interface ProductFacts {
  productId: number;
  sku: string;
  /** In the page's language. */
  name: string;
  price: Poisha;
}

interface LineChange {
  /** Its `quantity` is the number of pieces that came or went. */
  line: CartLine;
  /** The whole cart afterwards. */
  cart: Cart;
}

/**
 * Each event's data, by its type. A team adds its own by augmenting this interface. Releases of
 * different ages listen, so it only grows.
 */
export interface BusEvents {
  /** A private page gives its route's pattern and no query, since its address opens an order. */
  "page-viewed": {
    path: string;
    search: string;
    title: string;
    locale: Locale;
    /** The pattern of the remote's route that the address matches, if any does. */
    route?: string | undefined;
    /** The page was shown and is the same for everyone, so its path and title are no secret. */
    isPublic?: boolean;
  };
  "product-viewed": ProductFacts & { category: string };
  /** `total` is the number of products found. */
  searched: { text: string; total: number };
  "wishlist-added": ProductFacts;
  "cart-line-added": LineChange;
  /** Not for pieces that leave the cart because they were bought. */
  "cart-line-removed": LineChange;
  "checkout-started": { lines: Cart; subTotal: Poisha };
  /** An online order counts once it is paid or switched to cash. */
  "order-placed": { trackingId: string; lines: Cart; total: Poisha; payment: "cash" | "online" };
  "logged-in": { userId: string | undefined };
  "logged-out": object;
  /** The value under a storage key changed, in this tab or another. Null means all of them. */
  stored: { key: string | null };
}

export type BusEvent = {
  [Type in keyof BusEvents]: { type: Type } & BusEvents[Type];
}[keyof BusEvents];

type EventOf<Type> = Extract<BusEvent, { type: Type }>;

/** For the shell and the test helpers, which hear events of every type. */
export const allEvents: Subject<BusEvent> = new Subject();

let source: Observable<BusEvent> = allEvents;
const events = new Observable<BusEvent>((listener) => source.subscribe(listener));

export const bus = {
  /** Calls this tab's listeners at once. Nothing that they throw reaches the publisher. */
  publish(event: BusEvent): void {
    allEvents.next(event);
  },

  on<Type extends BusEvent["type"]>(type: Type): Observable<EventOf<Type>> {
    return events.pipe(filter((event): event is EventOf<Type> => event.type === type));
  },
};

/** For the shell: whatever subscribes to the bus during `work` hears `feed` in its place. */
export function subscribingTo<Result>(feed: Observable<BusEvent>, work: () => Result): Result {
  const former = source;
  source = feed;
  try {
    return work();
  } finally {
    source = former;
  }
}
