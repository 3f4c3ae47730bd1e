import { expect, test } from "vitest";
import { makeProduct, placeOrder, track } from "../../../test/shopping";
import { startApi } from "../../../test/start-api";
import { newTrackingId, readTrackingId } from "../../orders/order-ids";

test("tracking shows nothing personal, and no id opens what another id guards", async () => {
  const api = await startApi();
  const order = await placeOrder(api, [(await makeProduct(api)).line()]);
  const tracking = await track(api, order.trackingId);
  const byId = async (orderId: string) =>
    (await api.app.inject({ url: "/api/Order/GetOrderbyId", query: { orderId } })).json();

  for (const secret of [order.name, order.phone, order.email, order.address, order.publicId]) {
    expect(JSON.stringify(tracking)).not.toContain(secret);
  }
  for (const guess of [String(order.id), tracking.OrderNumber, "", "%"]) {
    expect(await track(api, guess)).toBeNull();
    expect(await byId(guess)).toBeNull();
  }
  expect(await byId(order.trackingId)).toBeNull();
  expect(await byId(order.publicId)).toMatchObject({
    TOTAL_AMOUNT: 1280,
    Shipment: { EMAIL: order.email, PHONE: order.phone },
  });
});

test("every place of a tracking id takes every symbol", () => {
  const ids = Array.from({ length: 3000 }, () => newTrackingId().replaceAll("-", ""));
  const symbolsAt = (place: number) => new Set(ids.map((id) => id[place])).size;
  expect(Array.from({ length: 12 }, (_, place) => symbolsAt(place))).toEqual(Array(12).fill(32));
});

test("a tracking id is understood as it was heard over the phone", () => {
  expect(readTrackingId(" ৭k3m 9oxd-2hla ")).toBe("7K3M-90XD-2H1A");
});
