import type { Shelves } from "../catalog/browsing/shelves";
import type { ApiApp, Subject } from "../kernel/context";
import { menuCalls } from "./catalog/menu-calls";
import { productCalls } from "./catalog/product-calls";
import { suggestionCalls } from "./catalog/suggestion-calls";
import { cityCalls } from "./city-calls";
import { messageCalls } from "./message-calls";
import { orderCalls } from "./orders/order-calls";
import { paymentCalls } from "./payment-calls";

/** The calls that any backend of the storefront has. Their field names end in this folder. */
export function coreCallsSubject(shelves: Shelves): Subject {
  return (app, context) => {
    menuCalls(app, shelves);
    productCalls(app, shelves);
    // Each in a scope of its own, since some set headers on all of their replies.
    const scoped = [cityCalls, messageCalls, orderCalls, paymentCalls, suggestionCalls(shelves)];
    for (const calls of scoped) {
      app.register(async (scope: ApiApp) => calls(scope, context));
    }
  };
}
