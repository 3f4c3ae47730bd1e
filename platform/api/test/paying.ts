import { PAYMENT_KINDS } from "@poshak/admin-contracts/order-terms";
import { onTestFinished } from "vitest";
import { makeProduct, placeOrder, storedOrder } from "./shopping";
import { startSslcommerz } from "./stand-ins/sslcommerz";
import { CARDS, startStripe } from "./stand-ins/stripe";
import { startApi } from "./start-api";

/** A shop with both providers on, and one shirt: an order for it comes to Tk 1,280. */
export async function startPayingShop(settings: Record<string, string> = {}) {
  const [stripe, sslcommerz] = await Promise.all([startStripe(), startSslcommerz()]);
  onTestFinished(async () => void (await Promise.all([stripe.close(), sslcommerz.close()])));
  const api = await startApi({ ...stripe.settings, ...sslcommerz.settings, ...settings });
  const shirt = await makeProduct(api);

  const post = (url: string, payload: object = {}) =>
    api.app.inject({ method: "POST", url, payload });

  const postForm = (url: string, fields: Record<string, string>) =>
    api.app.inject({
      method: "POST",
      url: url.replace(api.publicUrl(), ""),
      headers: { "content-type": "application/x-www-form-urlencoded" },
      payload: `${new URLSearchParams(fields)}`,
    });

  async function order(method: string, Shipment: object = {}) {
    const placed = await placeOrder(api, [shirt.line()], { PAYMENT_METHOD: method, Shipment });
    const ORDER_NO = placed.publicId;
    const act = (action: string, body = {}) => post(`/api/v1/payments/${ORDER_NO}/${action}`, body);
    const createIntent = async (Amount = 1280) =>
      (await post("/api/Order/create-payment-intent", { ORDER_NO, Amount })).json();
    const hostedPage = async () => (await act("sslcommerz")).json().url;
    return {
      ...placed,
      act,
      createIntent,
      hostedPage,
      read: () => storedOrder(api, ORDER_NO),
      addPayment: async (TRANSACTION_ID: string) =>
        (await post("/api/Order/AddPayments", { ORDER_NO, TRANSACTION_ID, AMOUNT: 1280 })).json(),
      /** These two pay at the provider, and tell the shop nothing. */
      chargeCard: async () =>
        stripe.confirm((await createIntent()).clientSecret, CARDS.good).paymentIntent,
      payHosted: async (changes = {}) => sslcommerz.finish(await hostedPage(), "VALID", changes),
    };
  }

  return {
    api,
    stripe,
    sslcommerz,
    shirt,
    order,
    post,
    postForm,
    notify: (message: Record<string, string>) => postForm("/api/v1/sslcommerz/ipn", message),
    webhook: (event: { payload: string; headers: Record<string, string> }) =>
      api.app.inject({ method: "POST", url: "/api/v1/stripe/webhook", ...event }),
    succeeded: (intent: object) => stripe.event("payment_intent.succeeded", intent, api.now()),
    payments: () =>
      api.db
        .selectFrom("orderEntries")
        .selectAll()
        .where("kind", "in", PAYMENT_KINDS)
        .orderBy("id")
        .execute(),
    logged: () => api.logs.join(""),
    async after(minutes: number, job: string) {
      api.clock.now += minutes * 60_000;
      await api.jobs.run(job);
    },
  };
}
