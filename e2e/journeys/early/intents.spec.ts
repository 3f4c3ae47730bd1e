import { expect, type Page } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { BUYER } from "../../src/pages/cart-checkout";
import { ContentPage } from "../../src/pages/content";
import { test } from "../../src/test";
import { ADD_ORDER, OXFORD, OXFORD_PATH, shopper } from "../../test/shopper";

const tag = ["@mf-catalog", "@mf-cart-checkout", "@mf-content"];
const MESSAGE = { name: "Rina", email: "rina@example.com", message: "Is it\nin stock?" };
const ADD_CONTACT = "**/api/Master/AddContact";

const open = (page: Page, path: string) => page.goto(path, { waitUntil: "domcontentloaded" });
const heartOf = (page: Page) => page.getByRole("button", { name: "Wishlist" }).first();
const pending = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":intent:")));

test("sizes added and a heart tapped early show at once, and outlive the page", { tag }, async ({
  page,
  faults,
}) => {
  const { catalog, frame, checkout, storedCart } = shopper(page);
  const release = await faults.delay("shell");
  await open(page, OXFORD_PATH);
  await catalog.addToCart({ size: "L" });
  await catalog.addToCart({ colour: "Rose", size: "M" });
  await heartOf(page).click();
  await expect(frame.bag).toHaveAccessibleName("Shopping bag, 2 items");
  await expect(heartOf(page)).toHaveAttribute("aria-pressed", "true");

  await frame.bag.click();
  await expect(page).toHaveURL("/cart");
  await expect(frame.bag).toHaveText("2");
  release();
  await untilLive(page);
  expect(await storedCart()).toMatchObject([
    { COLOR: "Sky Blue", SIZE: "L", QUANTITY: 1, PRICE: 1850 },
    { COLOR: "Rose", SIZE: "M", QUANTITY: 1, IMAGE_URL: expect.stringContaining("rose") },
  ]);
  await expect(checkout.amount("Total")).toHaveText("Tk 3,700.00");
  await visit(page, "/wishlist");
  await expect(catalog.names).toHaveText([OXFORD]);
  await expect(catalog.tile(OXFORD).getByRole("link")).toHaveAttribute("href", /colour=Rose/);
  expect(await pending(page)).toEqual([]);
});

for (const storage of ["working", "blocked"]) {
  test(`with ${storage} storage, each early Add takes the size of its moment`, { tag }, async ({
    page,
    faults,
  }) => {
    const { catalog, frame, checkout } = shopper(page);
    if (storage === "blocked") {
      await page.addInitScript(() => {
        for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
          Object.defineProperty(window, name, { value: null });
        }
      });
    }
    const release = await faults.delay("shell");
    await open(page, OXFORD_PATH);
    await catalog.addToCart({ size: "L" });
    await catalog.addToCart({ size: "M" });
    await catalog.option("L").check();
    await catalog.option("M").check();
    await expect(frame.bag).toHaveText(storage === "blocked" ? "" : "2");
    release();
    await expect(frame.toast("Product Added")).toHaveCount(2);
    await expect(frame.toast("not saving your bag")).toHaveCount(storage === "blocked" ? 1 : 0);
    await expect(catalog.option("M")).toBeChecked();
    await frame.bag.click();
    await expect(checkout.line(OXFORD)).toContainText([/\bL\b/, /\bM\b/], { useInnerText: true });
  });
}

test("a cached page shows the bag and the hearts before it is live, and a tap does what they show", {
  tag,
}, async ({ page, faults }) => {
  const { catalog, frame } = shopper(page);
  await visit(page, OXFORD_PATH);
  await catalog.addToCart({ size: "M" });
  await heartOf(page).click();

  const release = await faults.delay("shell");
  await open(page, `/bn${OXFORD_PATH}`);
  await expect(page.getByRole("link", { name: "শপিং ব্যাগ, ১টি পণ্য" })).toHaveText("১");
  await open(page, OXFORD_PATH);
  await expect(heartOf(page)).toHaveAttribute("aria-pressed", "true");
  await heartOf(page).click();
  await expect(heartOf(page)).toHaveAttribute("aria-pressed", "false");
  release();
  await untilLive(page);
  await expect(heartOf(page)).toHaveAttribute("aria-pressed", "false");
  await expect(frame.bag).toHaveText("1");
  expect(await page.evaluate(() => localStorage.wishlist)).toBe("[]");
});

test("a size that has sold out since is refused aloud, on a page of another remote", {
  tag,
}, async ({ page, faults }) => {
  const { catalog, frame, storedCart } = shopper(page);
  const release = await faults.delay("shell");
  await open(page, OXFORD_PATH);
  await catalog.addToCart({ size: "M" });
  await page.route("**/GetProductbycodeName?*", async (route) => {
    const reply = await (await route.fetch()).text();
    await route.fulfill({
      json: JSON.parse(reply, (key, value) => (key === "stockQuantity" ? 0 : value)),
    });
  });
  await frame.footer.getByRole("link", { name: "About Us" }).click();
  await expect(page).toHaveURL("/about-us");
  release();
  await expect(frame.toast(`${OXFORD}, Sky Blue, M is out of stock`)).toBeVisible();
  await expect(frame.bag).toHaveAccessibleName("Shopping bag");
  expect(await storedCart()).toEqual([]);
});

test("two tabs that come alive together send an early message and a subscription once", {
  tag,
}, async ({ page, context, faults }) => {
  const { frame } = shopper(page);
  const posts: unknown[] = [];
  context.on("request", (sent) => sent.method() === "POST" && posts.push(sent.postDataJSON()));
  const release = await faults.delay("shell");
  await open(page, "/contact-us");
  await new ContentPage(page).send(MESSAGE);
  await expect(page.getByText("Sending your message...")).toBeVisible();
  await frame.subscribe("early@example.com");
  await frame.footer.getByRole("link", { name: "About Us" }).click();
  await expect(page).toHaveURL("/about-us");
  const other = await context.newPage();
  await open(other, "/about-us");

  // No reply comes until both tabs have the code to send it with.
  const loaded = [page, other].map((tab) => tab.waitForResponse(/intents-send-message/));
  await context.route(ADD_CONTACT, (route) => Promise.all(loaded).then(() => route.continue()));
  release();
  for (const tab of [page, other]) {
    await untilLive(tab);
    await expect.poll(() => pending(tab)).toEqual([]);
  }
  expect(posts).toHaveLength(2);
  expect(posts).toContainEqual(expect.objectContaining(MESSAGE));
  expect(posts).toContainEqual(expect.objectContaining({ stremail: "early@example.com" }));
});

test("a tab that dies while sending leaves the message to the next, under the same key", {
  tag,
}, async ({ page, context, faults }) => {
  const release = await faults.delay("shell");
  await open(page, "/contact-us");
  await new ContentPage(page).send(MESSAGE);
  await page.route(ADD_CONTACT, () => {});
  const first = page.waitForRequest(ADD_CONTACT);
  release();
  const key = (await first).headers()["idempotency-key"];
  await page.close();

  const next = await context.newPage();
  const second = next.waitForRequest(ADD_CONTACT);
  await open(next, "/about-us");
  await expect(shopper(next).frame.toast("Your message has been sent!")).toBeVisible();
  expect([key, (await second).headers()["idempotency-key"]]).toEqual([expect.any(String), key]);
});

test("an early message that the shop refuses is back in its form", { tag }, async ({
  page,
  faults,
}) => {
  const content = new ContentPage(page);
  await page.route(ADD_CONTACT, (route) =>
    route.fulfill({ json: { Issuccess: false, Message: "" } }),
  );
  const release = await faults.delay("shell");
  await open(page, "/help");
  await content.send(MESSAGE);
  await expect(content.field("Message")).toHaveValue("");
  release();
  await expect(shopper(page).frame.toast("could not be sent")).toBeVisible();
  await expect(content.field("Message")).toHaveValue(MESSAGE.message);
});

test("an order is never placed for a shopper who has left", { tag }, async ({ page, faults }) => {
  const { checkout, frame, store, lineOf } = shopper(page);
  await store({ cart: [await lineOf("SH-201", "M")] });
  const orders: unknown[] = [];
  await page.route(ADD_ORDER, (route) => orders.push(route));
  const release = await faults.delay("shell");
  await open(page, "/checkout");
  await checkout.field("Full Name").fill(BUYER.name);
  await checkout.field("Email").fill(BUYER.email);
  await checkout.field("Phone No.").fill(BUYER.phone);
  await checkout.field("Phone No.").evaluate(({ form }: HTMLInputElement) => form?.requestSubmit());
  expect(await pending(page)).toEqual([]);
  await frame.bag.click();
  await expect(page).toHaveURL("/cart");
  release();
  await expect(checkout.line(OXFORD)).toBeVisible();
  expect(orders).toEqual([]);
});

test("every letter typed while the scripts arrive stays, in its place", { tag }, async ({
  page,
  faults,
}) => {
  const field = new ContentPage(page).field("Message");
  const release = await faults.delay("shell");
  await open(page, "/contact-us");
  await field.fill("Dear shop, thanks");
  for (const _ of " thanks") await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(" ");
  release();
  let typed = "";
  while (await page.locator("[data-area]:not([data-live])").count()) {
    await page.keyboard.type("abc");
    typed += "abc";
  }
  await page.keyboard.type("xyz");
  await expect(field).toHaveValue(`Dear shop, ${typed}xyz thanks`);
});

test("with storage full, the cart survives a change of language", { tag }, async ({ page }) => {
  await visit(page, OXFORD_PATH);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await shopper(page).catalog.addToCart({ size: "M" });
  await page.locator("header a[hreflang=bn]").click();
  await page.getByRole("link", { name: "শপিং ব্যাগ, ১টি পণ্য" }).click();
  await expect(page).toHaveURL("/bn/cart");
  await expect(page.getByRole("main")).toContainText("৳১,৮৫০");
  expect(await page.evaluate(() => localStorage.cart)).toBeUndefined();
});
