import Fastify from "fastify";
import { onTestFinished } from "vitest";
import { watchLandings } from "../src/marketing/landings/watch-landings";
import { ADMIN, openOrderDesk } from "./order-desk";
import { orderPayload, storedOrder } from "./shopping";
import { signIn } from "./sign-in";
import { startMeta } from "./stand-ins/meta";
import { startStripe } from "./stand-ins/stripe";

export const HOUR = 60 * 60_000;
export const USER_AGENT = "Mozilla/5.0 (Linux; Android 13) [FB_IAB/FB4A]";

/** An order desk whose shop sends to Meta's stand-in, and takes cards. */
export async function openAdvertisingShop(settings: Record<string, string> = {}) {
  const [meta, stripe] = await Promise.all([startMeta(() => api.clock.now), startStripe()]);
  onTestFinished(async () => void (await Promise.all([meta.server.close(), stripe.close()])));
  const desk = await openOrderDesk({ ...meta.settings, ...stripe.settings, ...settings });
  const { api, shirt } = desk;
  const owner = await signIn(api);
  const pages = Fastify();
  watchLandings(pages, api);
  pages.get("/*", () => "A page");
  let phones = 0;

  /** It keeps cookies for ever, so that the server alone decides when a landing has lapsed. */
  function browser(cookies: Record<string, string> = {}) {
    async function send(app: typeof pages, { headers, ...request }: Record<string, any>) {
      const sent = { "user-agent": USER_AGENT, ...headers };
      const reply = await app.inject({ ...request, headers: sent, cookies });
      for (const { name, value } of reply.cookies) cookies[name] = value;
      return reply;
    }
    return {
      cookies,
      open: (url: string, headers = {}) => send(pages, { url, headers }),
      async buy({ Shipment, ...changes }: Record<string, any> = {}, headers = {}) {
        const PHONE = `01712345${String(phones++).padStart(3, "0")}`;
        const payload = orderPayload([shirt.line()], {
          ...changes,
          Shipment: { PHONE, ...Shipment },
        });
        const request = { method: "POST", url: "/api/Order/AddOrder", payload, headers };
        return storedOrder(api, (await send(api.app, request)).json().ORDER_ID);
      },
      decline() {
        cookies.poshak_adverts = "no";
        return send(api.app, { method: "POST", url: "/api/v1/adverts/refusal" });
      },
    };
  }

  return {
    ...desk,
    meta,
    stripe,
    owner,
    browser,
    choose: (choices: object) => owner.put(`${ADMIN}/adverts/choices`, choices),
    purchases: async () => (await owner.get(`${ADMIN}/adverts`)).json().purchases.items,
    warnings: async () =>
      (await owner.get(`${ADMIN}/warnings`)).json().filter(({ kind }: any) => kind === "adverts"),
    eventOf: async ({ trackingId }: { trackingId: string }) =>
      (await api.app.inject({ url: "/api/v1/adverts/purchase", query: { trackingId } })).json(),
    async sendAfter(hours = 0) {
      api.clock.now += hours * HOUR;
      await api.jobs.run("send-meta-purchase");
    },
  };
}
