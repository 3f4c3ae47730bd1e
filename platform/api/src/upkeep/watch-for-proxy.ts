import type { FastifyInstance } from "fastify";
import type { Machine, ShopData } from "../kernel/context";
import { showsUntrustedProxy } from "../kernel/untrusted-proxy";
import { saveNote } from "./notes";

export const PROXY_WARNING =
  "Requests reach the shop through a proxy that the setting TRUST_PROXY does not name. Until it does, all shoppers seem to have one address, and share its limits, and most failing releases cannot be ended.";

const NOTE_EVERY_MS = 10 * 60_000;

/** Notes, for every instance and the next start, that a proxy is in front and is not trusted. */
export function watchForProxy(app: FastifyInstance, shop: ShopData, machine: Machine): void {
  let nextAt = 0;
  app.addHook("onResponse", async (request) => {
    if (shop.now() < nextAt || !showsUntrustedProxy(request)) return;
    if (nextAt === 0) app.log.warn(PROXY_WARNING);
    nextAt = shop.now() + NOTE_EVERY_MS;
    await saveNote(shop.db, "untrusted-proxy", shop.now(), machine.trustedProxies);
  });
}
