import { createHmac, timingSafeEqual } from "node:crypto";
import { hashToken } from "../kernel/tokens";
import type { Order } from "./tables";

/**
 * Lets its holder cancel or ask for an exchange. It is made from `ORDER_ID` but does not give it
 * away, so every order has one. Correcting a mistyped phone or address shuts out whoever got it.
 */
export function privateKey({ publicId, phone, email }: Order): string {
  const contacts = JSON.stringify(["private link", phone, email]);
  return createHmac("sha256", publicId).update(contacts).digest("hex").slice(0, 32);
}

/** The key is in the fragment, which a browser sends to no server and puts in no referrer. */
export function privatePath(order: Order): string {
  return `/order-tracking?trackingId=${order.trackingId}#key=${privateKey(order)}`;
}

export function proves(proof: string, order: Order): boolean {
  const given = Buffer.from(hashToken(proof));
  return [order.publicId, privateKey(order)].some((secret) =>
    timingSafeEqual(given, Buffer.from(hashToken(secret))),
  );
}
