import { expect } from "vitest";
import { SHOPPER, startMailingShop } from "./mailing";
import { ADMIN, TO_DELIVERED } from "./order-desk";
import { placeOrder } from "./shopping";

/** A mailing shop, with the calls by which a buyer cancels or exchanges and staff answer. */
export async function startRequestShop(settings: Record<string, string> = {}) {
  const shop = await startMailingShop(settings);
  const { api, owner, shirt } = shop;

  const send = (step: string, order: any, body: object = {}, key?: string) =>
    api.app.inject({
      method: "POST",
      url: `/api/v1/order-requests/${step}`,
      headers: key ? { "idempotency-key": key } : {},
      payload: { trackingId: order.trackingId, proof: order.publicId, ...body },
    });
  const read = async ({ id }: any) => (await owner.get(`${ADMIN}/orders/${id}`)).json();
  const queue = async (query = "") => (await owner.get(`${ADMIN}/order-requests${query}`)).json();

  /** Two shirts in M, delivered. `ask` wants one of them in L. */
  async function delivered() {
    const order = await placeOrder(api, [shirt.line("M", 2)]);
    await shop.change(order, ...TO_DELIVERED);
    const lineId = (await read(order)).lines[0].id;
    const piece = { lineId, quantity: 1, sizeId: shirt.sizeId("L") };
    const ask = (changes: object = {}, key?: string) =>
      send("exchange", order, { pieces: [piece], reason: "too-small", ...changes }, key);
    return {
      ...order,
      piece,
      ask,
      async asked(): Promise<number> {
        const reply = await ask();
        expect(reply.statusCode).toBe(200);
        return reply.json().request.id;
      },
      /** The change by which staff accept that. */
      exchange: (requestId?: number) => ({
        action: "return",
        returned: [{ lineId, quantity: 1, restock: true }],
        replacements: [{ sizeId: piece.sizeId, quantity: 1 }],
        requestId,
      }),
      request: async () => (await send("look", order)).json().request,
    };
  }

  return {
    ...shop,
    send,
    read,
    queue,
    delivered,
    cashOrder: (changes: object = {}) => placeOrder(api, [shirt.line()], changes),
    lastMail: async (address = SHOPPER) => (await shop.mailTo(address)).at(-1)!,
  };
}
