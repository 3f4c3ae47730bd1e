import { describe, expect, test } from "vitest";
import {
  ADMIN,
  openOrderDesk,
  TO_COMPLETED,
  TO_DELIVERED,
  TO_SHIPPED,
} from "../../test/order-desk";
import { makeProduct, placeOrder, track } from "../../test/shopping";
import { actingAs } from "../orders/acting-as";
import { setParcel } from "../orders/parcels";
import { saveOrder } from "../orders/save-order";

async function openShop() {
  const desk = await openOrderDesk();
  const { api, staff, shirt } = desk;
  const get = (url: string) => api.app.inject({ url });
  const linkOf = async ({ id }: { id: number }) =>
    (await staff.get(`${ADMIN}/orders/${id}/review-link`)).json().url;
  return {
    ...desk,
    get,
    linkOf,
    async deliver(changes: object = {}) {
      const order = await desk.change(await desk.enter(changes), ...TO_DELIVERED);
      return { order, token: (await linkOf(order)).split("/").pop() as string };
    },
    async write(token: string, payload: object, productId = shirt.id, headers = {}) {
      const url = `/api/v1/review-links/${token}/products/${productId}`;
      return (await api.app.inject({ method: "PUT", url, payload, headers })).statusCode;
    },
    hide: (id: number, hidden: boolean) => staff.patch(`${ADMIN}/reviews/${id}`, { hidden }),
    purchases: async (token: string) => (await get(`/api/v1/review-links/${token}`)).json().items,
    listed: async (page = 1) =>
      (await get(`/api/v1/products/${shirt.id}/reviews?page=${page}`)).json(),
    async rating() {
      const product = (await get(`/api/Product/GetProductbycodeName?sku=${shirt.sku}`)).json();
      return [product.rating, product.ratingCount];
    },
    async invitations() {
      const mails = (await staff.get(`${ADMIN}/mail`)).json().items;
      const read = mails.map(async ({ id }: any) =>
        (await staff.get(`${ADMIN}/mail/${id}`)).json(),
      );
      return (await Promise.all(read)).filter((mail) => mail.text.includes("/review/"));
    },
  };
}

describe("the review link", () => {
  test("is mailed once, on delivery, in the buyer's language", async () => {
    const { api, shirt, change, linkOf, invitations } = await openShop();
    const order = await placeOrder(api, [shirt.line()]);
    await api.db.updateTable("orders").set({ locale: "bn" }).execute();
    await change(order, ...TO_SHIPPED);
    expect(await linkOf(order)).toBeNull();

    await change(order, ...TO_COMPLETED.slice(TO_SHIPPED.length));
    const link = await linkOf(order);
    expect(link).toMatch(/^https:\/\/shop\.example\/bn\/review\/[0-9a-f]{32}$/);
    const [mail, ...others] = await invitations();
    expect(others).toEqual([]);
    expect(mail.recipient).toBe("shopper@mail.example");
    expect(mail.text).toContain("রিভিউ লিখুন");
    expect(mail.html).toContain(link);
    expect(JSON.stringify(await track(api, order.trackingId))).not.toContain(link.slice(-32));
  });

  test("of a buyer with no e-mail address is given only to staff", async () => {
    const { deliver, get, purchases, invitations } = await openShop();
    const { order, token } = await deliver();
    expect(await invitations()).toEqual([]);
    expect(await purchases(token)).toMatchObject([{ name: "Oxford Shirt", review: null }]);
    expect((await get(`${ADMIN}/orders/${order.id}/review-link`)).statusCode).toBe(401);
    expect((await get(`/api/v1/review-links/${"0".repeat(32)}`)).statusCode).toBe(404);
  });

  test("comes with a part delivery, and not with a refused parcel", async () => {
    const { shirt, enter, change, linkOf } = await openShop();
    async function sendTwoAndTakeBack(quantity: number) {
      const entered = await enter({ lines: [{ sizeId: shirt.sizeId(), quantity: 2 }] });
      const order = await change(entered, ...TO_SHIPPED);
      const returned = [{ lineId: order.lines[0].id, quantity, restock: true }];
      return linkOf(await change(order, { action: "return", returned }));
    }
    expect(await sendTwoAndTakeBack(2)).toBeNull();
    expect(await sendTwoAndTakeBack(1)).toContain("/review/");
  });

  test("outlives a return", async () => {
    const { deliver, change, write } = await openShop();
    const { order, token } = await deliver();
    const returned = [{ lineId: order.lines[0].id, quantity: 1, restock: true }];
    await change(order, { action: "return", returned });
    expect(await write(token, { rating: 1 })).toBe(204);
  });

  test("is never made for a test order", async () => {
    const { api, shirt } = await openShop();
    const order = await placeOrder(api, [shirt.line()], {}, { "x-test-preview": "1" });
    await setParcel(
      api.db,
      { orderId: order.id, exchange: 0 },
      { state: "Delivered", deliveredAt: api.now() },
    );
    const saved = await saveOrder(api.db, order, { text: "Delivered." }, actingAs(api, "Test"));
    expect(saved.deliveredAt).toBe(api.now());
    expect(await api.db.selectFrom("reviewLinks").selectAll().execute()).toEqual([]);
  });
});

describe("a review", () => {
  test("counts once for a product and an order, however often it is sent", async () => {
    const { shirt, deliver, write, purchases, listed, rating } = await openShop();
    const lines = ["M", "L"].map((size) => ({ sizeId: shirt.sizeId(size), quantity: 1 }));
    const [first, second] = [await deliver({ lines }), await deliver()];
    expect(await rating()).toEqual([null, 0]);

    const tokens = [first, second, first, second].map(({ token }) => token);
    const statuses = await Promise.all(tokens.map((token) => write(token, { rating: 5 })));
    expect(statuses).toEqual([204, 204, 204, 204]);
    expect(await rating()).toEqual([5, 2]);

    const edited = { rating: 2, name: "<b>ক্রেতা</b>", text: "It shrank.\n'; -- 100% 👕" };
    await write(first.token, edited);
    expect(await rating()).toEqual([3.5, 2]);
    expect(await purchases(first.token)).toMatchObject([{ review: edited }]);
    const published = { ...edited, id: expect.any(Number), writtenAt: expect.any(Number) };
    expect((await listed()).items).toContainEqual(published);
  });

  test("is not kept if it is malformed, of something else, or from a preview", async () => {
    const { api, shirt, deliver, write, listed } = await openShop();
    const { token } = await deliver();
    const tooLong = [{ text: "x".repeat(2001) }, { name: "x".repeat(41) }];
    for (const bad of [{ rating: 0 }, { rating: 6 }, { rating: 4.5 }, ...tooLong]) {
      expect(await write(token, { rating: 5, ...bad })).toBe(400);
    }
    const unbought = await makeProduct(api, { name: "Polo" });
    expect(await write(token, { rating: 5 }, unbought.id)).toBe(404);
    expect(await write("0".repeat(32), { rating: 5 })).toBe(404);
    expect(await write(token, { rating: 5 }, shirt.id, { "x-test-preview": "1" })).toBe(204);
    expect((await listed()).total).toBe(0);
  });

  test("replaces a sample rating", async () => {
    const { api, deliver, write, rating } = await openShop();
    await api.db.updateTable("products").set({ ratingSum: 4920, ratingCount: 1230 }).execute();
    await write((await deliver()).token, { rating: 3 });
    expect(await rating()).toEqual([3, 1]);
  });

  test("that is hidden leaves the page and the rating, even if edited, until restored", async () => {
    const { staff, deliver, write, hide, listed, purchases, rating } = await openShop();
    await write((await deliver()).token, { rating: 5, text: "Lovely" });
    const { token } = await deliver();
    await write(token, { rating: 1, text: "Rude words" });
    const found = async (query: string) => (await staff.get(`${ADMIN}/reviews?${query}`)).json();
    const [{ id }] = (await found("q=RUDE")).items;

    await hide(id, true);
    await hide(id, true);
    await write(token, { rating: 2, text: "Kinder words" });
    expect(await rating()).toEqual([5, 1]);
    expect((await listed()).items).toMatchObject([{ text: "Lovely" }]);
    expect(await purchases(token)).toMatchObject([{ review: { hidden: true } }]);
    expect((await found("show=hidden")).items).toMatchObject([
      { text: "Kinder words", orderNumber: "1002", hiddenBy: expect.stringContaining("@") },
    ]);

    await hide(id, false);
    expect(await rating()).toEqual([3.5, 2]);
    expect((await hide(999, true)).statusCode).toBe(404);
  });

  test("is listed newest first, and a page past the end gives the last", async () => {
    const { api, deliver, write, listed } = await openShop();
    for (const text of "abcdefg") {
      api.clock.now += 1000;
      await write((await deliver()).token, { rating: 4, text });
    }
    expect((await listed()).items.map(({ text }: any) => text).join("")).toBe("gfedcb");
    expect(await listed(9)).toMatchObject({ page: 2, total: 7, items: [{ text: "a" }] });
  });
});

test("a late repeat of a review does not undo the change made after it", async () => {
  const shop = await openShop();
  const { token } = await shop.deliver();
  const write = (rating: number, key: string) =>
    shop.write(token, { rating, text: "", name: "" }, shop.shirt.id, { "idempotency-key": key });
  expect([await write(2, "a"), await write(5, "b"), await write(2, "a")]).toEqual([204, 204, 204]);
  expect(await shop.rating()).toEqual([5, 1]);
});
