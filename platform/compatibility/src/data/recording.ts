import type { Login } from "@poshak/e2e/pages/admin";
import type { Buyer } from "@poshak/e2e/pages/cart-checkout";
import type { Answer, Request } from "./client";

/** `shop.json`: what is needed to open a pinned shop and to carry on with it. */
export interface PinnedShop {
  /** Epoch milliseconds. */
  stoppedAt: number;
  owner: Login;
  /** Requests whose keys the shop has stored, under the names of their answers in `repeats.json`. */
  keyedRequests: Record<string, Request>;
  /** An `AddOrder` body that the shop would accept next. */
  nextOrder: object;
}

/** `answers.json` and `repeats.json`: what the release answered, by question. */
export type Answers = Record<string, Answer>;

export interface BrowserState {
  localStorage: Record<string, string>;
  cookies: { name: string; value: string; path: string }[];
}

/** `browsers.json`: what three browsers held, and what their users should find there. */
export interface PinnedBrowsers {
  /** Has ordered before, and got no answer to a second order. */
  shopper: BrowserState & {
    buyer: Buyer;
    token: string;
    wishlist: string[];
    recentlyViewed: string[];
    cart: string[];
    total: string;
    pastOrder: string;
    unansweredOrder: string;
  };
  /** Paid online, and closed the tab before coming back to the shop. */
  payer: BrowserState;
  /** Is signed in to the back office. */
  owner: BrowserState;
}
