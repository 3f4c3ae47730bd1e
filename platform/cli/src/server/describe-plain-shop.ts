import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { plainShop } from "poshak/shared/contracts/default-settings";
import type { Shop } from "poshak/shared/contracts/shop";

export interface ShopIdentity {
  SHOP_NAME?: string | undefined;
  SHOP_PHONE?: string | undefined;
  SHOP_EMAIL?: string | undefined;
}

/**
 * A backend with only the core calls has no back office in which to enter the shop's
 * name and contacts. Where it answers 404 to the call for them, the settings answer instead.
 */
export function describePlainShop(app: FastifyInstance, identity: ShopIdentity): void {
  const {
    SHOP_NAME: name = plainShop.name,
    SHOP_PHONE: phone = "",
    SHOP_EMAIL: email = "",
  } = identity;
  const shop: Shop = { ...plainShop, name, contacts: { ...plainShop.contacts, phone, email } };

  app.addHook("onSend", async (request, reply, payload) => {
    if (request.url !== "/api/v1/shop" || reply.statusCode !== 404) return payload;
    // An unread reply would hold its connection to the backend.
    if (payload instanceof Readable) payload.resume();
    reply
      .code(200)
      .type("application/json")
      .removeHeader("content-encoding")
      .removeHeader("content-length");
    return JSON.stringify(shop);
  });
}
