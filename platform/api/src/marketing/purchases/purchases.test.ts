import { createHash } from "node:crypto";
import { SEND_MONEY_SETTINGS } from "@poshak/admin-contracts/send-money";
import { expect, test } from "vitest";
import { HOUR, openAdvertisingShop, USER_AGENT } from "../../../test/advertising";
import { ADMIN } from "../../../test/order-desk";
import { NUMBERS, sent } from "../../../test/sending-money";
import { CARDS } from "../../../test/stand-ins/stripe";

const sha = (text) => [createHash("sha256").update(text).digest("hex")];
const CARD = { PAYMENT_METHOD: "stripe" };
const CONFIRM = { action: "confirm" };
const post = (api, url, payload = {}) => api.app.inject({ method: "POST", url, payload });
const buyers = (api) => api.db.selectFrom("advertBuyers").selectAll().execute();

async function pay({ api, stripe }, { publicId: ORDER_NO }) {
  const intent = await post(api, "/api/Order/create-payment-intent", { ORDER_NO, Amount: 1280 });
  const { id } = stripe.confirm(intent.json().clientSecret, CARDS.good).paymentIntent;
  await post(api, "/api/Order/AddPayments", { ORDER_NO, TRANSACTION_ID: id, AMOUNT: 1280 });
}

async function cancelAndReopen({ owner, change }, order) {
  const { version, ledger } = await change(order, { action: "cancel", reason: "No answer" });
  const entryId = ledger.findLast(({ isReversible }) => isReversible).id;
  const reversal = { version, entryId, reason: "Called back" };
  const reply = await owner.post(`${ADMIN}/orders/${order.id}/reversals`, reversal);
  expect(reply.json().status).toBe("Pending");
}

test("a cash order goes to Meta with the browser's event id, hashed contacts and the landing's click", async () => {
  const { api, meta, shirt, browser, sendAfter, eventOf, purchases } = await openAdvertisingShop();
  const [shopper, landedAt] = [browser({ _fbp: "fb.1.1700000000000.42" }), api.now()];
  await shopper.open("/?fbclid=IwAR_Case-Kept");
  api.clock.now += HOUR;
  const Shipment = {
    NAME: " Rina  D'Costa ",
    EMAIL: "Rina@Mail.Example",
    PHONE: "+880 ১৭১২-৩৪৫৬৭৮",
  };
  const order = await shopper.buy({ Shipment });
  await sendAfter();

  const { eventId, forPixel } = await eventOf(order);
  const id = String(shirt.sizeId());
  expect(forPixel).toBe(true);
  expect(meta.heard).toEqual([
    {
      event_name: "Purchase",
      event_time: order.placedAt / 1000,
      event_id: eventId,
      action_source: "website",
      event_source_url: "https://shop.example/",
      user_data: {
        em: sha("rina@mail.example"),
        ph: sha("8801712345678"),
        fn: sha("rina"),
        ln: sha("dcosta"),
        ct: sha("dhaka"),
        country: sha("bd"),
        client_user_agent: USER_AGENT,
        client_ip_address: "127.0.0.1",
        fbp: "fb.1.1700000000000.42",
        fbc: `fb.1.${landedAt}.IwAR_Case-Kept`,
      },
      custom_data: {
        currency: "BDT",
        value: 1280,
        content_type: "product",
        content_ids: [id],
        contents: [{ id, quantity: 1, item_price: 1200 }],
      },
    },
  ]);
  expect((await api.app.inject("/feeds/meta.xml")).body).toContain(`<g:id>${id}</g:id>`);
  expect(await purchases()).toMatchObject([{ number: "1001", value: 1280, state: "sent" }]);
});

test("the later of the Pixel's click and the landing's is sent, and a Bangla name keeps its vowels", async () => {
  const { api, meta, browser, sendAfter } = await openAdvertisingShop();
  const now = api.now();
  const cookies = [
    `fb.1.${now - 5}.Landed`,
    `fb.1.${now - 5}.Older`,
    `fb.1.${now + 5}.Newer`,
    "junk",
  ];
  for (const _fbc of cookies) {
    const shopper = browser({ _fbc, _fbp: "junk" });
    await shopper.open("/?fbclid=Landed");
    await shopper.buy({ Shipment: { NAME: "রিনা" } });
  }
  await sendAfter();
  const built = `fb.1.${now}.Landed`;
  const users = meta.heard.map(({ user_data }) => user_data);
  expect(users.map(({ fbc }) => fbc)).toEqual([cookies[0], built, cookies[2], built]);
  expect([users[0].fn, users[0].ln, users[0].fbp]).toEqual([sha("রিনা"), undefined, undefined]);
});

test("an online order counts when it is paid or switched to cash, and never while unpaid or replaced", async () => {
  const shop = await openAdvertisingShop();
  const { api, meta, browser, sendAfter, eventOf } = shop;
  const shopper = browser();
  const [paid, switched] = [await shopper.buy(CARD), await shopper.buy(CARD)];
  const replaced = await shopper.buy(CARD);
  await sendAfter(0.1);
  expect([meta.heard, (await eventOf(paid)).forPixel]).toEqual([[], false]);

  await pay(shop, paid);
  await post(api, `/api/v1/payments/${switched.publicId}/cash`);
  const successor = await shopper.buy({ REPLACES: replaced.publicId });
  await sendAfter();
  const events = await Promise.all([paid, switched, successor].map(eventOf));
  expect(meta.heard.map(({ event_id }) => ({ eventId: event_id, forPixel: true }))).toEqual(events);
  expect(meta.heard[0].event_time * 1000).toBe(api.now());

  // A browser that learns of the payment this late would be counted again.
  await sendAfter(47);
  expect(await eventOf(paid)).toEqual({ ...events[0], forPixel: false });
});

test("a Send Money order counts when it is placed, as a cash order does", async () => {
  const { meta, owner, browser, sendAfter } = await openAdvertisingShop();
  await owner.put(SEND_MONEY_SETTINGS, { numbers: NUMBERS, advance: "never", cityIds: [] });
  expect((await browser().buy(sent())).claimState).toBe("open");
  await sendAfter();
  expect(meta.heard).toMatchObject([{ custom_data: { value: 1280 } }]);
});

test("an order counts once, by the choice that it was placed under, however it is changed or reopened", async () => {
  const shop = await openAdvertisingShop();
  const { api, meta, browser, sendAfter, choose, change, eventOf } = shop;
  const early = await browser().buy();
  await choose({ purchaseCountsWhen: "confirmed" });
  const [late, prank] = [await browser().buy(), await browser().buy()];
  await sendAfter();
  await change(early, CONFIRM);
  await change(prank, { action: "cancel", reason: "Prank" });
  await choose({ purchaseCountsWhen: "placed" });
  await cancelAndReopen(shop, late);
  await sendAfter(9 * 24);
  expect([meta.heard.length, (await eventOf(late)).forPixel]).toEqual([1, false]);

  await change(late, CONFIRM);
  await sendAfter();
  expect(meta.heard[1].event_time * 1000).toBe(api.now());
  for (const order of [early, late]) {
    await cancelAndReopen(shop, order);
    await change(order, CONFIRM);
  }
  await sendAfter(1);
  const events = await Promise.all([early, late].map(eventOf));
  expect(meta.heard.map(({ event_id }) => event_id)).toEqual(events.map(({ eventId }) => eventId));
  expect(events[1].forPixel).toBe(false);
});

test("nothing is sent or kept for staff's orders, previews, or a shopper who declined or has not agreed", async () => {
  const { api, meta, browser, sendAfter, choose, change, enter, eventOf } =
    await openAdvertisingShop();
  const unsent = [await enter(), await browser().buy({}, { "x-test-preview": "1" })];
  await change(unsent[0], CONFIRM);
  await browser({ poshak_adverts: "no" }).buy();
  await choose({ advertsNeedYes: true });
  await change(await browser().buy(), CONFIRM);
  await sendAfter();
  expect([meta.server.received, await buyers(api)]).toEqual([[], []]);
  expect(await Promise.all([...unsent, { trackingId: "?" }].map(eventOf))).toEqual([
    null,
    null,
    null,
  ]);

  await browser({ poshak_adverts: "yes" }).buy();
  await sendAfter();
  expect(meta.heard).toHaveLength(1);
  const { adverts } = (await api.app.inject("/api/v1/shop")).json();
  expect(adverts).toEqual({ needsYes: true, serverSends: true });
});

test("a later refusal stops what is waiting for that browser alone, also after a lost reply", async () => {
  const shop = await openAdvertisingShop();
  const { api, meta, browser, sendAfter, eventOf, purchases } = shop;
  const repeat = [{ Shipment: { PHONE: "01912345678" } }, { "idempotency-key": "one-order" }];
  await browser().buy(...repeat);
  const shopper = browser();
  await shopper.buy(...repeat);
  const unpaid = await shopper.buy(CARD);
  const others = await browser().buy();
  meta.server.fault = "down";
  await sendAfter();

  await shopper.decline();
  expect(shopper.cookies).toEqual({ poshak_adverts: "no.heard", poshak_browser: "" });
  await pay(shop, unpaid);
  await shopper.buy();
  meta.server.fault = undefined;
  await sendAfter(1);
  expect(meta.heard).toMatchObject([{ event_id: (await eventOf(others)).eventId }]);
  expect(await buyers(api)).toMatchObject([{ orderId: others.id }]);
  expect(await purchases()).toMatchObject([{ state: "sent" }, { state: "stopped" }]);
  expect((await post(api, "/api/v1/adverts/refusal")).cookies).toEqual([]);
});

test("through outages and lost replies, Meta and the Pixel's copy make one purchase", async () => {
  const { api, meta, browser, sendAfter, eventOf, purchases, warnings } =
    await openAdvertisingShop();
  const { eventId } = await eventOf(await browser().buy());
  meta.hear({ event_name: "Purchase", event_id: eventId });
  for (const fault of ["down", "nonsense", "lost-reply", "lost-reply"]) {
    meta.server.fault = fault;
    await sendAfter(5);
  }
  meta.server.fault = undefined;
  meta.server.refusal = Response.json({ error: { code: 17 } }, { status: 400 });
  await sendAfter(5);
  const [waiting] = await purchases();
  expect(waiting).toMatchObject({ state: "waiting", reason: "Meta was busy or out of order." });
  expect(waiting.nextTryAt).toBeGreaterThan(api.now());
  expect(await warnings()).toEqual([]);

  meta.server.refusal = undefined;
  await sendAfter(5);
  await sendAfter(5);
  expect([meta.heard.length, meta.counted.length]).toEqual([4, 1]);
});

test("no copy leaves once Meta would count it again, and the buyer's details then go", async () => {
  const { api, meta, browser, sendAfter, purchases } = await openAdvertisingShop();
  await browser().buy();
  await browser().buy(CARD);
  meta.server.fault = "lost-reply";
  await sendAfter();
  meta.server.fault = undefined;
  await sendAfter(48);
  expect(meta.heard).toHaveLength(1);
  expect(await purchases()).toMatchObject([
    { state: "failed", reason: "Meta gave no clear answer." },
  ]);

  await api.jobs.run("prune");
  expect(await buyers(api)).toHaveLength(1);
  await sendAfter(13 * 24);
  await api.jobs.run("prune");
  expect(await buyers(api)).toEqual([]);
});

test("a refused token warns the owner, is never repeated anywhere, and loses nothing once it works", async () => {
  const { api, meta, owner, staff, browser, sendAfter, warnings, purchases } =
    await openAdvertisingShop();
  const { token } = meta;
  meta.token = "another";
  await browser().buy();
  await sendAfter();
  expect(await warnings()).toMatchObject([
    { text: expect.stringContaining("refused the access token") },
  ]);

  meta.token = token;
  await sendAfter(1);
  expect([await warnings(), meta.counted.length]).toEqual([[], 1]);

  const error = { code: 100, message: `Invalid parameter in ${token}` };
  meta.server.refusal = Response.json({ error }, { status: 400 });
  await browser().buy();
  await sendAfter();
  const [refused] = await purchases();
  expect(refused).toMatchObject({
    state: "failed",
    reason: "Meta refused it: Invalid parameter in …",
  });
  const said = [
    api.logs,
    (await owner.get(`${ADMIN}/adverts`)).body,
    (await owner.get("/api/v1/shop")).body,
  ];
  expect(JSON.stringify(said)).not.toContain(token);
  expect((await staff.get(`${ADMIN}/adverts`)).statusCode).toBe(403);
});

test("a token for another Pixel, or for none, warns too", async () => {
  const wrong = await openAdvertisingShop({ META_PIXEL_ID: "99999999" });
  await wrong.browser().buy();
  await wrong.sendAfter();
  expect(await wrong.warnings()).toMatchObject([
    { text: expect.stringContaining("to this Pixel") },
  ]);
  const none = await openAdvertisingShop({ META_PIXEL_ID: undefined });
  expect(await none.warnings()).toMatchObject([{ text: expect.stringContaining("no Pixel id") }]);
});

test("without a token nothing is kept, and the Pixel counts a purchase when it is placed", async () => {
  const { api, browser, choose, eventOf } = await openAdvertisingShop({
    META_ACCESS_TOKEN: undefined,
  });
  await choose({ purchaseCountsWhen: "confirmed" });
  const shopper = browser();
  expect(await eventOf(await shopper.buy())).toMatchObject({ forPixel: true });
  expect([shopper.cookies, await buyers(api)]).toEqual([{}, []]);
  expect((await api.app.inject("/api/v1/shop")).body).not.toMatch(/advert|purchaseCounts/);
});
