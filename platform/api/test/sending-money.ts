import { CLAIMS, SEND_MONEY_SETTINGS } from "@poshak/admin-contracts/send-money";
import { expect } from "vitest";
import { startMailingShop } from "./mailing";
import { addOrder, placeOrder } from "./shopping";

export const ID = "8N7A6B5C4D";
export const OTHER_ID = "9K2M4P6R8T";
export const NUMBERS = { bKash: "01911111111", Nagad: "01922222222", Rocket: "" };
export const STRANGER = { Shipment: { PHONE: "01812345678" } };

/** AddOrder's word that money was sent: by default all Tk 1,280 of one shirt to Dhaka. */
export const sent = (TRANSACTION_ID = ID, AMOUNT = 1280, WALLET = "bKash") => ({
  SEND_MONEY: { WALLET, TRANSACTION_ID, AMOUNT },
});

/** A mailing shop with a bKash and a Nagad number. */
export async function startWalletShop(rule: object = {}, settings: Record<string, string> = {}) {
  const shop = await startMailingShop(settings);
  const { api, owner, shirt } = shop;
  const setUp = (changes: object) =>
    owner.put(SEND_MONEY_SETTINGS, { numbers: NUMBERS, advance: "never", cityIds: [], ...changes });
  expect((await setUp(rule)).statusCode).toBe(200);

  const claims = async (query = "") => (await owner.get(`${CLAIMS}?${query}`)).json().claims;
  const decide = (claim: { id: number }, body: object) =>
    owner.post(`${CLAIMS}/${claim.id}/decision`, body);
  const read = async ({ id }: { id: number }) =>
    (await owner.get(`/api/v1/admin/orders/${id}`)).json();
  return {
    ...shop,
    setUp,
    claims,
    decide,
    read,
    buy: (changes: object, headers = {}) => placeOrder(api, [shirt.line()], changes, headers),
    tryToBuy: (changes: object, headers = {}) => addOrder(api, [shirt.line()], changes, headers),
    /** Decides the order's open claim, which must succeed, and gives the order. */
    async settle(order: { id: number }, body: object) {
      const reply = await decide((await claims(`orderId=${order.id}`))[0], body);
      expect(reply.statusCode, reply.body).toBe(204);
      return read(order);
    },
    /** The reply to a change, whatever it says. */
    async attempt(order: { id: number }, change: object) {
      const { version } = await read(order);
      const url = `/api/v1/admin/orders/${order.id}/changes`;
      return (await owner.post(url, { version, change })).json();
    },
    correct: ({ trackingId, publicId: proof }: any, transactionId: string) =>
      shop.post("/api/v1/send-money/corrections", {
        trackingId,
        proof,
        wallet: "Nagad",
        transactionId,
      }),
  };
}

export const confirm = (amount = 1280, more = {}) => ({ decision: "confirm", amount, ...more });
export const REJECT = { decision: "reject" };
