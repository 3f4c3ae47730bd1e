import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { expectAccessible, visit } from "../src/checks";
import { packageRoot } from "../src/command";
import { DESKTOP } from "../src/config";
import { CartCheckoutPage } from "../src/pages/cart-checkout";
import { CatalogPage } from "../src/pages/catalog";
import { FramePage } from "../src/pages/frame";
import { OrdersPage } from "../src/pages/orders";
import { Reader } from "./reader";
import { freePort, test } from "./workplace";

const SHIRT = "/classic-oxford-shirt/SH-201";
const POINTS = 18;
const OPEN = "The shop is open at";

test("the first-remote guide's own code gives the packed shop a loyalty club", {
  tag: "@loyalty",
}, async ({ page, errors, workplace }) => {
  const [shopPort, apiPort] = await Promise.all([freePort(), freePort()]);
  const [shop, api] = [`http://127.0.0.1:${shopPort}`, `http://127.0.0.1:${apiPort}`];
  const guide = await readFile(join(packageRoot, "docs/first-remote.md"), "utf8");
  const reader = new Reader(
    guide.replace(/\b[34]000\b/g, (port) => (port === "3000" ? shopPort : apiPort)),
    workplace,
    { PORT: shopPort },
  );
  const { header } = new FramePage(page);
  const main = page.getByRole("main");
  const served = async (path: string) => (await page.request.get(shop + path)).text();
  const balance = (orders: number, tab = page) =>
    new FramePage(tab).header.getByRole("link", { name: `${orders * POINTS} points` });

  await workplace.pack();
  await reader.run("create-remote mf-loyalty");
  const club = await reader.leaveRunning("node server.js", "API is open");

  await test.step("in development, new folders join the running shop", async () => {
    const development = await reader.leaveRunning("npm run dev", OPEN);
    await visit(page, `${shop}/loyalty`);
    await expect(main).toContainText("Earn a point for every Tk 100");
    await page.goto("about:blank");

    await reader.saveFiles();
    await expect.poll(() => served(SHIRT), { timeout: 120_000 }).toContain("with this piece");
    await buyShirt(page, shop);
    await expect(balance(1)).toBeVisible();
    await page.getByText("Watch events").click();
    await expect(page.getByRole("list", { name: "Events" })).toContainText("order-placed");
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await development.stop();
  });

  await reader.leaveRunning("poshak start", OPEN);
  expect((await page.request.get(`${shop}/loyalty`)).status()).toBe(404);
  expect(await reader.run("poshak deploy")).toContain(`New origin for mf-loyalty: ${api}`);

  await test.step("the server's HTML has the page and the fillers", async () => {
    const browser = page.context().browser()!;
    const plain = await browser.newPage({ javaScriptEnabled: false, viewport: DESKTOP });
    const plainHeader = new FramePage(plain).header;
    await plain.goto(shop + SHIRT);
    await expect(plain.getByText(`Earn ${POINTS} points with this piece`)).toBeVisible();
    await expect(plainHeader.getByRole("link", { name: "The Loom Club" })).toBeVisible();
    await plainHeader.getByRole("link", { name: "Club", exact: true }).click();
    await expect(plain.getByRole("main")).toContainText("Earn a point for every Tk 100");
    await plain.close();
    expect(await served(`/bn${SHIRT}`)).toContain("এটি কিনলে পাবেন ১৮ পয়েন্ট");
  });

  await test.step("an order earns points once, in every tab", async () => {
    const other = await page.context().newPage();
    await visit(other, `${shop}/loyalty`);
    const claimed = page.waitForRequest(`${api}/cards/**`);
    const trackingId = await buyShirt(page, shop);
    await expect(new FramePage(page).toast(`You earned ${POINTS} points`)).toBeVisible();
    await expect(balance(1, other)).toBeVisible();
    await expect(other.locator("[aria-current=true]")).toContainText("Silk");
    await other.close();

    const send = async (url: string) => (await page.request.post(url)).json();
    expect(await send((await claimed).url())).toEqual({ points: POINTS });
    for (const id of [trackingId, trackingId.toLowerCase(), "0000-0000-0000"]) {
      expect(await send(`${api}/cards/another/orders/${id}`)).toEqual({ points: 0 });
    }

    await page.reload();
    await balance(1).click();
    await expect(main).toContainText(`${POINTS} points`);
    await page.goBack();
    await expect(main).toContainText(trackingId);
    await expect(balance(1)).toBeVisible();
  });

  await test.step("the header fits a phone, in both languages", async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const path of [SHIRT, "/loyalty", "/bn/loyalty"]) {
      await visit(page, shop + path);
      await expect(header.getByText(/^(18|১৮)$/)).toBeInViewport({ ratio: 1 });
      const name = (await header.getByRole("link", { name: "Poshak" }).boundingBox())!;
      const language = (await header.locator("[hreflang]").boundingBox())!;
      expect(language.x).toBeGreaterThanOrEqual(name.x + name.width);
      await expectAccessible(page);
    }
    await page.setViewportSize(DESKTOP);
  });

  await test.step("a second remote fills the club's slot", async () => {
    await reader.run("create-remote ../mf-tailor");
    const [link] = /http\S+/.exec(await reader.run("--preview"))!;
    expect(await served("/loyalty")).not.toContain("hemming");
    const tailor = await page.context().browser()!.newPage();
    await tailor.goto(link);
    await buyShirt(tailor, shop);
    await visit(tailor, `${shop}/loyalty`);
    // A preview's order is a test, and earns nothing.
    await expect.poll(() => tailor.evaluate(storedCard)).toMatch(/":0}}$/);
    await expect(tailor.getByText("Reach Silk for free hemming.")).toBeVisible();
    await tailor.close();

    await reader.run("poshak deploy");
    expect(await served("/loyalty")).toContain("Reach Silk for free hemming.");
    await visit(page, `${shop}/loyalty`);
    await expect(main).toContainText("Your hemming is free.");

    await reader.run("poshak rollback");
    expect(await served("/loyalty")).not.toContain("hemming");
    expect(reader.finished).toBe(true);
  });

  await test.step("the shop sells while the club's API is down, and the points follow", async () => {
    errors.allow(/ERR_CONNECTION_REFUSED/, /did not answer/, /status of 503.*\/loyalty/);
    await club.stop();
    await buyShirt(page, shop);
    await expect.poll(() => page.evaluate(storedCard)).toContain("null");
    // The page that was kept for a few seconds has to run out first.
    await expect.poll(async () => (await page.request.get(`${shop}/loyalty`)).status()).toBe(503);
    await page.goto(`${shop}/loyalty`);
    await expect(balance(1)).toBeVisible();
    await expect(main.getByRole("button", { name: "Retry" })).toBeVisible();
    await club.start();
    await header.getByRole("link", { name: "Help" }).click();
    await expect(balance(2)).toBeVisible();
    await page.goto("about:blank");
  });
});

async function buyShirt(page: Page, shop: string) {
  const checkout = new CartCheckoutPage(page);
  await visit(page, shop + SHIRT);
  await new CatalogPage(page).addToCart({ size: "M" });
  await new FramePage(page).bag.click();
  await checkout.goToCheckout();
  await checkout.fillIn();
  await checkout.placeButton.click();
  return new OrdersPage(page).confirmedId();
}

function storedCard() {
  return localStorage.getItem("personal:@mf-loyalty/card") ?? "";
}
