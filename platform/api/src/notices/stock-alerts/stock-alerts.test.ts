import { STOCK_ALERTS } from "@poshak/admin-contracts/stock-alerts";
import { describe, expect, onTestFinished, test } from "vitest";
import { editProduct, exported, importFile } from "../../../test/importing";
import { ADMIN, back, TO_DELIVERED } from "../../../test/order-desk";
import { makeProduct } from "../../../test/shopping";
import { startSmtp } from "../../../test/stand-ins/smtp";
import { PHONE, startTextingShop } from "../../../test/texting";
import { deleteProducts } from "../../demo/delete-products";
import { tellWaiting } from "./tell-waiting";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const ADDRESS = "waiting@mail.example";
const BY_SMS = { channel: "sms", address: PHONE };

/** It is noon in Dhaka, and an order has just taken the last of the shirt in M. */
async function soldOutShop(settings: Record<string, string> = {}) {
  const shop = await startTextingShop(settings);
  const { api, owner, shirt } = shop;
  const sizeId = shirt.sizeId("M");
  const order = await shop.enter({ lines: [{ sizeId, quantity: 10 }] });
  const pass = async (ms: number) => {
    api.clock.now += ms;
    await api.jobs.run("tell-waiting");
  };
  return {
    ...shop,
    order,
    pass,
    settle: () => pass(0).then(() => pass(MINUTE)),
    ask: (changes: object = {}, headers = {}) =>
      api.app.inject({
        method: "POST",
        url: "/api/v1/stock-alerts",
        headers,
        payload: { sizeId, channel: "email", address: ADDRESS, ...changes },
      }),
    async stock(quantity: number) {
      const url = `${ADMIN}/products/${shirt.id}/stock-movements`;
      expect((await owner.post(url, { moves: [{ sizeId, quantity }] })).statusCode).toBe(200);
    },
    async told() {
      const mails = api.db.selectFrom("mails").select("recipient").orderBy("id");
      const rows = await mails.where("subject", "like", "Back in stock%").execute();
      return rows.map(({ recipient }) => recipient);
    },
    demand: async (query = "") => (await owner.get(STOCK_ALERTS + query)).json(),
    alertsBySms: async (phone = PHONE) =>
      (await shop.smsTo(phone)).filter((text) => text.includes("/p/")),
  };
}
type Shop = Awaited<ReturnType<typeof soldOutShop>>;

async function askBySms(shop: Shop, people: number) {
  for (let place = 100; place < 100 + people; place++)
    await shop.ask({ ...BY_SMS, address: `01900000${place}` });
}

describe("a waiting shopper is told once", () => {
  test.each<[string, (shop: Shop) => Promise<unknown>]>([
    ["staff add stock", (shop) => shop.stock(3)],
    [
      "an order is cancelled",
      (shop) => shop.change(shop.order, { action: "cancel", reason: "No" }),
    ],
    [
      "a piece is returned",
      ({ change, order }) =>
        change(order, ...TO_DELIVERED, { action: "return", returned: [back(order)] }),
    ],
    [
      "an import brings stock",
      async ({ api }) => importFile(api, (await exported(api)).replace(/,0(?=,|\r)/, ",4")),
    ],
    [
      "a draft is published",
      async (shop) => {
        await editProduct(shop.api, (form) => Object.assign(form, { status: "draft" }));
        await shop.stock(3);
        await shop.settle();
        expect(await shop.told()).toEqual([]);
        await editProduct(shop.api, (form) => Object.assign(form, { status: "active" }));
      },
    ],
    [
      "a removed size is added again",
      async (shop) => {
        await editProduct(shop.api, (form) => form.colours[0]!.sizes.shift());
        await shop.change(shop.order, { action: "cancel", reason: "No" });
        await shop.settle();
        expect(await shop.demand()).toMatchObject({ items: [{ isOffered: false, waiting: 1 }] });
        await editProduct(shop.api, ({ colours: [navy] }) =>
          navy!.sizes.push({ name: "M", price: navy!.sizes[0]!.price } as never),
        );
      },
    ],
  ])("when %s", async (_, bringBack) => {
    const shop = await soldOutShop();
    expect((await shop.ask()).statusCode).toBe(204);
    await shop.ask({ address: " Waiting+again@Mail.example " });
    await shop.settle();
    expect(await shop.told()).toEqual([]);

    await bringBack(shop);
    await shop.settle();
    await shop.pass(2 * HOUR);
    expect(await shop.told()).toEqual([ADDRESS]);
    expect(await shop.demand()).toEqual({ items: [], total: 0, waiting: 0 });
  });

  test("in their language, with a link to the size under its new name", async () => {
    const smtp = await startSmtp();
    onTestFinished(smtp.close);
    const shop = await soldOutShop(smtp.settings);
    await shop.ask({ locale: "bn" });
    await shop.ask({ channel: "sms", address: "+৮৮০ ১৭১২-৩৪৫৬৭৮" });
    await editProduct(shop.api, (form) => {
      form.nameBn = "অক্সফোর্ড শার্ট";
      form.colours[0]!.sizes[0]!.name = "M & 40";
    });
    await shop.stock(1);
    await shop.settle();
    await shop.api.jobs.run("send-mail");

    const variant = `${shop.shirt.sku}?colour=Navy&size=M+%26+40`;
    const [mail] = smtp.to(ADDRESS);
    expect(mail!.subject).toBe("আবার স্টকে এসেছে: অক্সফোর্ড শার্ট (M & 40)");
    expect(mail!.text).toContain(`https://shop.example/bn/oxford-shirt/${variant}`);
    expect(await shop.alertsBySms()).toEqual([
      expect.stringContaining(
        `Oxford Shirt is back in size M & 40: https://shop.example/p/${variant}`,
      ),
    ]);
  });

  test("even if their request is sent again after that, and again only if they ask anew", async () => {
    const shop = await soldOutShop();
    const cycle = async (key: string) => {
      expect((await shop.ask({}, { "idempotency-key": key })).statusCode).toBe(204);
      await shop.stock(1);
      await shop.settle();
      await shop.stock(-1);
      return (await shop.told()).length;
    };
    expect([await cycle("a"), await cycle("a"), await cycle("b")]).toEqual([1, 1, 2]);
  });

  test("by two instances at once", async () => {
    const shop = await soldOutShop();
    await Promise.all([shop.ask(), shop.ask(), shop.ask()]);
    await shop.stock(1);
    await shop.pass(0);
    shop.api.clock.now += MINUTE;
    await Promise.all([tellWaiting(shop.api), tellWaiting(shop.api)]);
    expect(await shop.told()).toEqual([ADDRESS]);
  });
});

test("one piece tells five of many an hour, first come first, and a moment tells nobody", async () => {
  const shop = await soldOutShop();
  const people = Array.from({ length: 20 }, (_, place) => `p${place}@mail.example`);
  for (const address of people) await shop.ask({ address });
  await shop.stock(1);
  await shop.pass(0);
  await shop.stock(-1);
  await shop.pass(MINUTE);
  await shop.stock(1);
  await shop.pass(0);
  expect(await shop.told()).toEqual([]);

  await shop.pass(MINUTE);
  await shop.pass(59 * MINUTE);
  expect(await shop.told()).toEqual(people.slice(0, 5));
  await shop.pass(MINUTE);
  expect(await shop.told()).toEqual(people.slice(0, 10));
  await shop.stock(-1);
  await shop.pass(DAY);
  expect((await shop.demand()).waiting).toBe(10);
  await shop.stock(30);
  await shop.settle();
  expect(await shop.told()).toEqual(people);
});

describe("a text", () => {
  test("waits for the morning, and goes only if the size is still there", async () => {
    const shop = await soldOutShop();
    await shop.ask(BY_SMS);
    await shop.ask();
    await shop.pass(8 * HOUR);
    await shop.stock(1);
    await shop.settle();
    await shop.pass(12 * HOUR);
    expect([await shop.told(), await shop.alertsBySms()]).toEqual([[ADDRESS], []]);
    await shop.stock(-1);
    await shop.pass(HOUR);
    expect(await shop.alertsBySms()).toEqual([]);
    await shop.stock(1);
    await shop.settle();
    expect(await shop.alertsBySms()).toHaveLength(1);
  });

  test.each([
    ["balance", 1],
    ["number", 0],
  ] as const)("refused for its %s is sent %i times once that is mended", async (refuses, count) => {
    const shop = await soldOutShop();
    await shop.ask(BY_SMS);
    await shop.stock(1);
    await shop.settle();
    shop.gateway.account.refuses = refuses;
    await shop.smsTo();
    await shop.pass(HOUR);
    await shop.smsTo();
    shop.gateway.account.refuses = undefined;
    for (const _ of [1, 2]) {
      await shop.settle();
      expect(await shop.alertsBySms()).toHaveLength(count);
      await shop.pass(2 * HOUR);
    }
  });

  test("past the owner's daily limit waits for the next day", async () => {
    const shop = await soldOutShop();
    await shop.choose({ dailyLimit: 50 });
    await askBySms(shop, 50);
    await shop.ask(BY_SMS);
    await shop.stock(20);
    await shop.settle();
    await shop.pass(2 * HOUR);
    expect((await shop.demand()).waiting).toBe(1);
    await shop.pass(DAY);
    expect((await shop.demand()).waiting).toBe(0);
  });

  test("that waits for the next day holds up no mail behind it", async () => {
    const shop = await soldOutShop();
    await shop.choose({ dailyLimit: 50 });
    await askBySms(shop, 100);
    await shop.ask();
    await shop.stock(10);
    await shop.settle();
    await shop.pass(2 * HOUR);
    expect(await shop.told()).toEqual([ADDRESS]);
  });

  test("that the gateway keeps refusing holds up no mail behind it", async () => {
    const shop = await soldOutShop();
    shop.gateway.account.refuses = "language";
    await askBySms(shop, 5);
    await shop.ask();
    await shop.stock(1);
    await shop.settle();
    await shop.smsTo();
    await shop.pass(HOUR);
    expect(await shop.told()).toEqual([ADDRESS]);
  });

  test("that never left uses up none of the daily limit", async () => {
    const shop = await soldOutShop();
    await shop.choose({ dailyLimit: 50 });
    await askBySms(shop, 50);
    await shop.stock(10);
    await shop.settle();
    // The shop is down for the hour that they have to leave.
    shop.api.clock.now += HOUR;
    for (const _ of [1, 2, 3]) await shop.smsTo();
    await shop.settle();
    for (const _ of [1, 2, 3]) await shop.smsTo();
    expect(shop.gateway.sent.filter(({ text }) => text.includes("/p/"))).toHaveLength(50);
  });
});

test("a request that cannot be served is refused, and a preview's is not kept", async () => {
  const shop = await soldOutShop();
  const codeOf = async (changes: object) => (await shop.ask(changes)).json().code;
  expect(await codeOf({ sizeId: shop.shirt.sizeId("L") })).toBe("in-stock");
  expect(await codeOf({ sizeId: 999 })).toBe("not-found");
  for (const bad of [{ address: "a@b, c@d.example" }, { channel: "sms", address: "12345" }]) {
    expect((await shop.ask(bad)).json()).toMatchObject({
      status: 400,
      problems: [{ field: "address" }],
    });
  }
  await shop.choose({
    sends: { placed: true, confirmed: true, shipped: true, "back-in-stock": false },
  });
  expect(await codeOf(BY_SMS)).toBe("no-sms");
  expect((await shop.ask({}, { "x-test-preview": "1" })).statusCode).toBe(204);
  expect((await shop.demand()).waiting).toBe(0);
});

test("nobody can pile requests on one mailbox or phone, or send many from one network", async () => {
  const shop = await soldOutShop({ RATE_LIMIT: "on" });
  const names = Array.from({ length: 11 }, (_, place) => `${30 + place}`);
  const stock = Object.fromEntries(names.map((name) => [name, 0]));
  const jeans = await makeProduct(shop.api, { name: "Jeans", stock });
  const taken = async (forms: object[]) =>
    (await Promise.all(forms.map((form) => shop.ask(form)))).filter((one) => one.statusCode === 204)
      .length;
  const bySms = names.map((name) => ({ ...BY_SMS, sizeId: jeans.sizeId(name) }));

  const tagged = names.map((name) => ({
    sizeId: jeans.sizeId(name),
    address: `a+${name}@b.example`,
  }));
  expect(await taken(tagged)).toBe(10);
  expect(await taken(bySms.slice(0, 4))).toBe(3);
  shop.api.clock.now += DAY;
  expect(await taken(bySms.slice(4, 8))).toBe(2);
  const phones = Array.from({ length: 25 }, (_, place) => `018000000${10 + place}`);
  expect(await taken(phones.map((address) => ({ ...BY_SMS, address })))).toBe(18);
});

test("staff see the most wanted first, until a request is 90 days old or its product goes", async () => {
  const shop = await soldOutShop();
  const { api } = shop;
  const polo = await makeProduct(api, { name: "Polo", stock: { S: 0 } });
  await shop.ask();
  await shop.ask({ sizeId: polo.sizeId("S") });
  await shop.ask({ ...BY_SMS, sizeId: polo.sizeId("S") });
  const poloRow = {
    name: "Polo",
    colour: "Navy",
    size: "S",
    waiting: 2,
    bySms: 1,
    since: api.now(),
  };
  expect(await shop.demand()).toMatchObject({
    items: [poloRow, { name: "Oxford Shirt", waiting: 1, stock: 0, isOffered: true }],
    total: 2,
    waiting: 3,
  });
  expect(await shop.demand(`?productId=${polo.id}`)).toMatchObject({ items: [poloRow], total: 1 });

  await api.db.transaction().execute((trx) => deleteProducts(trx, [polo.id]));
  expect((await shop.demand()).waiting).toBe(1);
  await shop.stock(1);
  await shop.pass(90 * DAY);
  await shop.pass(MINUTE);
  expect(await shop.told()).toEqual([]);
  await api.jobs.run("prune");
  expect(await api.db.selectFrom("stockAlerts").selectAll().execute()).toEqual([]);
});
