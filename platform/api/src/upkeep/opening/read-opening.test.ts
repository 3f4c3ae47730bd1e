import { OPENING, OPENING_STEPS } from "@poshak/admin-contracts/opening";
import { SEND_MONEY_SETTINGS } from "@poshak/admin-contracts/send-money";
import { POLICIES } from "poshak/shared/contracts/policy";
import { expect, onTestFinished, test } from "vitest";
import { startPayingShop } from "../../../test/paying";
import { makeProduct, placeOrder, type TestProduct } from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";
import { startSmtp } from "../../../test/stand-ins/smtp";
import { startApi, type TestApi } from "../../../test/start-api";
import { seedDemo } from "../../demo/seed-demo";
import { DAY_MS } from "../lifetimes";
import { saveNote } from "../notes";

const PREVIEW = { "x-test-preview": "1" };
const CONTACTS = { phone: "01712345678", email: "", address: "", messenger: "", whatsapp: "" };

async function checklistOf(api: TestApi) {
  const read = async () => (await (await signIn(api)).get(OPENING)).json();
  const done = async () => {
    const { missing } = await read();
    return OPENING_STEPS.filter((step) => missing[step] === null);
  };
  return { owner: await signIn(api), read, done };
}

test("each step ticks itself, and a finished list stays away", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const api = await startApi(smtp.settings);
  const { owner, read, done } = await checklistOf(api);
  const keep = (step: string) => owner.put(`${OPENING}/kept/${step}`);
  let shirt: TestProduct;
  const ways = {
    async name() {
      await keep("name");
      expect((await read()).missing.name).toBe("The shop is still called Poshak.");
      await owner.put("/api/v1/admin/settings", { name: "Tuntuni" });
    },
    contacts: () => owner.put("/api/v1/admin/settings", { contacts: CONTACTS }),
    async products() {
      await makeProduct(api, { name: "Sold-out Frock", stock: { M: 0 } });
      expect(await done()).not.toContain("products");
      shirt = await makeProduct(api);
    },
    delivery: () => owner.put("/api/v1/admin/delivery-charges", { cityIds: [1], charge: 60 }),
    policies: () => keep("policies"),
    async mail() {
      await owner.post(`${OPENING}/test-mail`);
      expect(await done()).not.toContain("mail");
      await api.jobs.run("send-mail");
      expect(smtp.to(owner.email)).toHaveLength(1);
    },
    payment: () => keep("payment"),
    async "test-order"() {
      await placeOrder(api, [shirt.line()], {}, PREVIEW);
      api.clock.now += 8 * DAY_MS;
      await api.jobs.run("delete-test-orders");
    },
    backup: () => saveNote(api.db, "backup", api.now()),
  };
  for (const [index, step] of OPENING_STEPS.entries()) {
    expect(await done()).toEqual(OPENING_STEPS.slice(0, index));
    expect((await read()).stage).toBe("preparing");
    await ways[step]();
  }
  expect((await read()).stage).toBe("ready");
  api.clock.now += DAY_MS;
  await api.db.updateTable("sizes").set({ stock: 0 }).execute();
  expect((await read()).stage).toBe("open");
});

test("the demo ticks nothing, even when it is ordered and backed up", async () => {
  const api = await startApi();
  await seedDemo(api);
  const { owner, read, done } = await checklistOf(api);
  const shawl = (await owner.get("/api/Product/GetProductbycodeName?sku=SW-651")).json();
  const line = {
    PRODUCT_ID: shawl.productId,
    PRODUCT_NAME: "Shawl",
    PRICE: shawl.basePrice,
    VARIANT: shawl.variants[0].variantId,
    SIZE: "One Size",
    QUANTITY: 1,
  };
  await placeOrder(api, [line]);
  await placeOrder(api, [line], {}, PREVIEW);
  await saveNote(api.db, "backup", api.now());
  api.clock.now += 40 * DAY_MS;
  await makeProduct(api);
  expect(await done()).toEqual([]);
  expect((await read()).stage).toBe("preparing");
});

test("a shop that has sold for a month is open, whatever it lacks", async () => {
  const shop = await startPayingShop();
  const { read, done } = await checklistOf(shop.api);
  await shop.order("cod");
  expect(await done()).toEqual(["products", "payment", "test-order"]);
  expect((await read()).stage).toBe("preparing");
  shop.api.clock.now += 31 * DAY_MS;
  expect((await read()).stage).toBe("open");
});

test("a wallet's number is a way to pay, for as long as the shop has one", async () => {
  const { owner, done } = await checklistOf(await startApi());
  const setNumber = (bKash: string) =>
    owner.put(SEND_MONEY_SETTINGS, {
      numbers: { bKash, Nagad: "", Rocket: "" },
      advance: "never",
      cityIds: [],
    });
  await setNumber("01911111111");
  expect(await done()).toEqual(["payment"]);
  await setNumber("");
  expect(await done()).toEqual([]);
});

test("only an owner chooses, and a step that needs a fact cannot be chosen", async () => {
  const api = await startApi();
  const [owner, staff] = [await signIn(api), await signIn(api, "staff")];
  expect((await staff.put(`${OPENING}/kept/payment`)).statusCode).toBe(403);
  expect((await owner.put(`${OPENING}/kept/backup`)).statusCode).toBe(400);
});

test("policies count once all three are published", async () => {
  const { owner, done } = await checklistOf(await startApi());
  for (const policy of POLICIES) {
    expect(await done()).toEqual([]);
    await owner.put(`/api/v1/admin/policies/${policy}/en`, { text: "Our own words." });
  }
  expect(await done()).toEqual(["policies"]);
});
