import { expect, test } from "vitest";
import { startPayingShop } from "../../../test/paying";
import { sign } from "../../../test/stand-ins/sslcommerz";
import { saveSettings } from "../../shop/save-settings";

test("a buyer with long Bangla details pays the stored total and returns in their language", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("sslcommerz", { NAME: "আ".repeat(90), ADDRESS: "ঢাকা ".repeat(60) });
  const { url } = (await order.act("sslcommerz", { locale: "bn" })).json();
  expect(shop.sslcommerz.sessions).toMatchObject([
    {
      total_amount: "1280.00",
      currency: "BDT",
      cus_city: "Dhaka",
      ipn_url: "https://shop.example/api/v1/sslcommerz/ipn",
    },
  ]);

  const { message, returnUrl } = shop.sslcommerz.finish(url, "VALID");
  const reply = await shop.postForm(returnUrl, message);
  expect(reply.statusCode).toBe(303);
  expect(reply.headers.location).toBe(`/bn/payment/${order.publicId}?outcome=paid`);
  expect(await shop.payments()).toMatchObject([
    { amount: 128_000, reference: message.bank_tran_id },
  ]);
});

test("a buyer with no e-mail address, or one too long for SSLCommerz, can still pay", async () => {
  const shop = await startPayingShop();
  const checkout = { emailRequired: false, addressRequired: false };
  await saveSettings(shop.api.db, { checkout });
  for (const EMAIL of ["", `${"a".repeat(40)}@mail.example`, "buyer@mail.example"]) {
    await (await shop.order("sslcommerz", { EMAIL })).hostedPage();
  }
  expect(shop.sslcommerz.sessions.map(({ cus_email }) => cus_email)).toEqual([
    "no-reply@shop.example",
    "no-reply@shop.example",
    "buyer@mail.example",
  ]);
});

test("one notice three times at once, plus the browser's return, make one payment", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("sslcommerz");
  const { message, returnUrl } = await order.payHosted();
  await Promise.all([
    shop.postForm(returnUrl, message),
    ...[1, 2, 3].map(() => shop.notify(message)),
  ]);
  expect(await order.read()).toMatchObject({ paid: 128_000, attention: null });
  expect(shop.logged().match(/already settled/g)).toHaveLength(3);
});

test("a failure leaves the order payable, and its late notice does not undo the retry", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("sslcommerz");
  const failure = shop.sslcommerz.finish(await order.hostedPage(), "FAILED");
  const reply = await shop.postForm(failure.returnUrl, failure.message);
  expect(reply.headers.location).toBe(`/payment/${order.publicId}?outcome=failed`);
  await shop.notify((await order.payHosted()).message);
  await shop.notify(failure.message);
  expect(await order.read()).toMatchObject({ status: "Pending", paid: 128_000 });
});

test("a wrongly signed or altered message changes nothing and is logged", async () => {
  const shop = await startPayingShop();
  const { message, returnUrl } = await (await shop.order("sslcommerz")).payHosted();
  const { verify_key: _key, verify_sign: _sign, ...fields } = message;
  for (const bad of [fields, sign(fields, "wrong"), { ...message, amount: "1.00" }, {}]) {
    expect((await shop.notify(bad)).statusCode).toBe(400);
    expect((await shop.postForm(returnUrl, bad)).statusCode).toBe(303);
  }
  expect(await shop.payments()).toEqual([]);
  expect(shop.logged().match(/bad signature/g)).toHaveLength(8);
  expect(shop.logged()).not.toContain(message.card_no);
});

test.each([
  ["amount", { currency_amount: "1279.99" }, "does not match"],
  ["currency", { currency_type: "USD" }, "does not match"],
  ["order", { tran_id: "another" }, "does not match"],
  ["status", { val_id: "withdrawn" }, "not validated"],
])("a validation with another %s marks nothing paid", async (_what, change, logged) => {
  const shop = await startPayingShop();
  const { message } = await (await shop.order("sslcommerz")).payHosted();
  Object.assign(shop.sslcommerz.transactions[0], change);
  await shop.notify(message);
  expect(await shop.payments()).toEqual([]);
  expect(shop.logged()).toContain(logged);
});

test("a risky payment is recorded and held for staff", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("sslcommerz");
  await shop.notify((await order.payHosted({ risk_level: "1" })).message);
  expect(await order.read()).toMatchObject({
    paid: 128_000,
    attention: expect.stringContaining("risky"),
  });
});

test("a payment whose notice was lost stops a second one from starting", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("sslcommerz");
  await order.payHosted();
  expect((await order.act("sslcommerz")).json()).toMatchObject({ code: "already-paid" });
});

test("paying in two tabs records both, and tells staff of each concern", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("sslcommerz");
  const [first, second] = [await order.hostedPage(), await order.hostedPage()];
  await shop.notify(shop.sslcommerz.finish(first, "VALID", { risk_level: "1" }).message);
  await shop.notify(shop.sslcommerz.finish(second, "VALID").message);
  expect(await order.read()).toMatchObject({
    paid: 256_000,
    attention: expect.stringMatching(/risky.*More was paid/),
  });
});

test("a notice that cannot be validated is refused, and the password is never logged", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("sslcommerz");
  const { message } = await order.payHosted();
  for (const fault of ["down", "nonsense"]) {
    shop.sslcommerz.fault = fault;
    expect((await shop.notify(message)).statusCode).toBe(502);
  }
  expect(shop.logged()).not.toContain("stand-in-pass");
  shop.sslcommerz.fault = undefined;
  await shop.notify(message);
  expect(await order.read()).toMatchObject({ paid: 128_000 });
});
