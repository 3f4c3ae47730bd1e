import { expect, test } from "vitest";
import { SHOPPER } from "../../../test/mailing";
import { ADMIN, TO_DELIVERED } from "../../../test/order-desk";
import { startRequestShop } from "../../../test/requests";
import { placeOrder, track } from "../../../test/shopping";
import { PHONE, startTextingShop } from "../../../test/texting";

const keyIn = (text = "") => /order-tracking\?trackingId=[\w-]+#key=(\w+)/.exec(text)?.[1];

test("the tracking id, or another order's proof, opens nothing", async () => {
  const { api, send, delivered, cashOrder } = await startRequestShop();
  const [order, other] = [await delivered(), await cashOrder()];
  await order.ask({ note: "My own words" });
  const body = { pieces: [order.piece], reason: "other", requestId: 1 };
  for (const step of ["look", "cancel", "exchange", "withdraw"]) {
    for (const proof of ["", order.trackingId, other.publicId]) {
      expect((await send(step, order, { ...body, proof })).statusCode).toBe(403);
    }
  }
  const requestId = (await order.request()).id;
  expect((await send("withdraw", other, { requestId })).statusCode).toBe(404);

  const own = await send("look", order, { trackingId: order.trackingId.toLowerCase() });
  expect([own.statusCode, own.headers["cache-control"]]).toEqual([200, "no-store"]);
  const shown = JSON.stringify(await track(api, order.trackingId)) + own.body;
  for (const secret of [order.publicId, order.phone, order.name, SHOPPER, "My own words"]) {
    expect(shown).not.toContain(secret);
  }
});

test("each mail has the private link, which stops working when its address is corrected", async () => {
  const { owner, send, cashOrder, change, mailTo, lastMail } = await startRequestShop();
  const order = await cashOrder({ Shipment: { EMAIL: "typo@mail.example" } });
  const mistyped = await lastMail("typo@mail.example");
  expect(mistyped.text).not.toContain(order.publicId);
  const look = async (proof?: string) => (await send("look", order, { proof })).statusCode;
  expect(await look(keyIn(mistyped.text))).toBe(200);

  await change(order, { action: "edit", email: SHOPPER }, ...TO_DELIVERED);
  const { privateUrl } = (await owner.get(`${ADMIN}/orders/${order.id}/requests`)).json();
  const key = keyIn(privateUrl);
  expect((await mailTo(SHOPPER)).map((mail) => keyIn(mail.text))).toEqual([key, key]);
  const proofs = [keyIn(mistyped.text), key, order.publicId];
  expect(await Promise.all(proofs.map(look))).toEqual([403, 200, 200]);
});

test("a code to the order's phone gives its proof, within five tries", async () => {
  const { api, shirt, gateway, enter, change } = await startTextingShop();
  const post = async (step: string, { trackingId }: any, body = {}) => {
    const url = `/api/v1/order-requests/${step}`;
    return (await api.app.inject({ method: "POST", url, payload: { trackingId, ...body } })).json();
  };
  const [entered, placed] = [await enter({ phone: PHONE }), await placeOrder(api, [shirt.line()])];
  expect([await post("code", entered), await post("code", entered)]).toEqual([
    { outcome: "sent" },
    { outcome: "sent" },
  ]);
  expect(gateway.to(PHONE)).toHaveLength(1);
  const code = gateway.codeFor(PHONE);
  expect((await post("proof", placed, { code })).code).toBe("code-expired");
  const { proof } = await post("proof", entered, { code });
  expect((await post("proof", entered, { code })).proof).toBe(proof);
  await post("cancel", entered, { proof });
  expect((await track(api, entered.trackingId)).OrderStatus).toBe("Cancelled");

  await post("code", placed);
  for (let tries = 0; tries < 5; tries++) await post("proof", placed, { code: "wrong" });
  expect((await post("proof", placed, { code: gateway.codeFor(PHONE) })).code).toBe("code-expired");

  // Nothing can be done with a parcel on its way, so no code is paid for.
  await change(placed, ...TO_DELIVERED.slice(0, 2));
  expect(await post("code", placed)).toEqual({ outcome: "unavailable" });
  expect(gateway.to(PHONE)).toHaveLength(2);
});
