import { expect, type Page } from "@playwright/test";
import { newBlock } from "@poshak/admin-contracts/new-block";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { LocalShop } from "../../src/local-shop";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { previewLink } from "../../src/preview";
import { test as base } from "../../src/test";
import { OXFORD, OXFORD_PATH, shopper } from "../../test/shopper";
import { HomeEditor } from "../home/home-editor";
import { placeOrder, reachCheckout, watchReleases } from "../releases/shopper";
import { Team } from "../releases/team";
import { deployFixtureRemotes } from "./fixture-remotes";

const test = base.extend<object, { filledShop: LocalShop }>({
  filledShop: [
    async ({ build }, use) => {
      const shop = await LocalShop.open({ build });
      await deployFixtureRemotes(shop);
      await use(shop);
      await shop.remove();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  shop: ({ filledShop }, use) => use(filledShop),
});

test.skip(!process.env.LONG, "It builds three remotes.");
test.describe.configure({ mode: "default" });

const filler = (page: Page, slot: string, part = "points") =>
  page.locator(`[data-filler=${slot}][data-part=${part}]`);
const untilAwake = (page: Page, slot: string) =>
  expect(filler(page, slot)).toHaveAttribute("data-live");

/** Gives a function that lists the shifts in the layout since, even those that follow a tap. */
async function watchShifts(page: Page) {
  await page.evaluate(() => {
    window.shifts = [];
    new PerformanceObserver((list) => {
      for (const { sources } of list.getEntries()) {
        window.shifts.push(...sources.map(({ node }) => node?.outerHTML?.slice(0, 80)));
      }
    }).observe({ type: "layout-shift" });
  });
  return async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    return page.evaluate(() => window.shifts);
  };
}

test("fillers are in the server's HTML, in order, styled, and nested but not in themselves", async ({
  browser,
  shop,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(shop.url + OXFORD_PATH);
  await expect(page.locator("[data-filler=product-actions]")).toHaveText([
    "Points on SH-201 for anyoneUpgradePerks of silver: SILVER",
    "Note on SH-201",
  ]);
  await expect(filler(page, "product-actions").locator("> div")).toHaveCSS("padding-top", "12px");
  await expect(page.getByText("Free delivery until Eid")).toBeVisible();
  await expect(page.getByRole("contentinfo").getByText("Our rewards")).toBeVisible();
  await expect(filler(page, "product-below", "notes")).toHaveCSS("position", "absolute");

  await page.goto(shop.url);
  await expect(page.getByText("Home note")).toBeVisible();
  const html = await page.content();
  expect(html, "the back office's fillers").not.toContain("/releases/desk/");
  expect(html, "rules that this page cannot use").not.toContain("7px solid plum");
  expect(html, "the outline's marks").not.toContain("data-slot");
  await page.close();
});

test("a filler wakes after its page, and one that only shows things loads nothing", async ({
  page,
  faults,
}) => {
  const loaded = watchReleases(page);
  const parts = () => [...loaded].map((release) => release.split("/")[0]);
  const resume = await faults.delay("mf-content");
  await page.goto("/about-us", { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-area=frame][data-live]")).toBeAttached();
  const points = page.getByRole("button", { name: /★/ });
  await points.click();
  expect(parts()).not.toContain("points");

  resume();
  await expect(points).toHaveText("★1");
  await page.getByRole("banner").getByRole("link", { name: "Rewards" }).click();
  await expect(points).toHaveAttribute("title", "/help");
  await expect(points).toHaveText("★1");
  expect(parts()).not.toContain("notes");
  await expectAccessible(page);
});

test("a filler loads when it is seen, and loses nothing that was done before", async ({ page }) => {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  let isAsked = false;
  await page.route("**/points/*/slots-product-below-view.js", async (route) => {
    isAsked = true;
    await arrived;
    await route.continue();
  });
  await visit(page, OXFORD_PATH);
  await untilAwake(page, "header-actions");
  expect(isAsked).toBe(false);

  // The router's context changes around the sleeping markup.
  await shopper(page).catalog.option("White").check();
  await page.getByLabel("Guess").fill("42");
  await page.getByRole("button", { name: "Send guess" }).click();
  await page.getByRole("button", { name: "Claim" }).click();
  await expect(shopper(page).frame.toast("Claimed SH-201")).toBeVisible();
  arrive();
  await expect(page.getByText("Guessed: 42")).toBeVisible();
});

test("a move shows its page whole, and new parameters or a login reload in place", async ({
  page,
}) => {
  await visit(page, "/men");
  await page.evaluate(() => {
    new MutationObserver(() => {
      const text = document.querySelector("main").textContent;
      if (text.includes("Add to Cart") && location.pathname.endsWith("SH-201"))
        window.firstSeen ??= document.querySelector("[data-filler=product-actions]") && text;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await shopper(page).catalog.open(OXFORD);
  expect(await page.evaluate(() => window.firstSeen)).toMatch(/Points on SH-201.*SILVER.*Note on/);

  for (const arrive of [async () => {}, () => visit(page, OXFORD_PATH)]) {
    await arrive();
    await page.getByRole("button", { name: "Upgrade" }).scrollIntoViewIfNeeded();
    const shifts = await watchShifts(page);
    await page.getByRole("button", { name: "Upgrade" }).click();
    await expect(page.getByText("Perks of gold: GOLD")).toBeVisible();
    expect(await shifts()).toEqual([]);
  }

  await page.evaluate(() => localStorage.setItem("user", '{"USER_ID": 7}'));
  await page.reload();
  await page.getByText("Points on SH-201 for 7").waitFor();
});

test("fillers keep to Bangla, and Back shows a page with its own", async ({ page }) => {
  await visit(page, `/bn${OXFORD_PATH}`);
  await untilAwake(page, "header-actions");
  await page.getByRole("button", { name: "Upgrade" }).click();
  await expect(page.getByText("Perks of gold: GOLD")).toBeVisible();
  await page.getByRole("button", { name: "★0" }).click();

  await page.getByRole("contentinfo").getByRole("link", { name: "Our rewards" }).click();
  await expect(page).toHaveURL("/bn/help");
  await expect(page.getByRole("button", { name: "★1" })).toHaveAttribute("title", "/help");
  await page.goBack();
  await expect(page.locator("[data-filler=product-actions]")).toHaveText([
    "Points on SH-201 for anyoneUpgradePerks of silver: SILVER",
    "Note on SH-201",
  ]);
  await expect(page.getByRole("button", { name: "★1" })).toHaveAttribute("title", OXFORD_PATH);
});

test("a filler that is late for a move waits until it moves nothing in view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.addInitScript(() => {
    localStorage.setItem("user", '{"USER_ID": 7}');
    window.slowLoader = new Promise((resolve) => {
      window.endLoader = resolve;
    });
  });
  await visit(page, "/men");
  await shopper(page).catalog.open(OXFORD);
  await expect(page.getByText("Note on SH-201")).toBeInViewport();
  const shifts = await watchShifts(page);
  await page.evaluate(() => window.endLoader());
  expect(await shifts()).toEqual([]);
  await expect(filler(page, "product-actions")).toBeEmpty();

  await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
  await expect(page.getByText("Points on SH-201 for 7")).toBeAttached();
});

test("a filler that fails does so alone, unseen, and under its own name", async ({
  page,
  shop,
  faults,
  errors,
}) => {
  errors.allow(/Broken (loader|view)/);
  for (const fault of ["loader", "view", "redirect", "hang"]) {
    const response = await page.goto(`${OXFORD_PATH}?fault=${fault}`);
    const html = await response.text();
    expect(response.status(), fault).toBe(200);
    expect(html, fault).toContain("Note on SH-201");
    expect(html, fault).not.toContain("<p>Points on");
    await untilLive(page);
    await untilAwake(page, "header-actions");
    await expect(filler(page, "product-actions")).toBeEmpty();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  const parts = await new Team(shop).parts();
  expect(parts.points.live.errors.map(({ message }) => message)).toEqual(
    expect.arrayContaining(["Broken loader", "Broken view", expect.stringContaining("in time")]),
  );
  expect(parts["mf-catalog"].live.errors).toEqual([]);

  const mend = await faults.break("points", "500");
  await visit(page, "/about-us");
  const points = page.getByRole("button", { name: /★/ });
  await points.click();
  await expect(points).not.toHaveAttribute("aria-busy");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await mend();
  await page.mouse.move(0, 300);
  await points.hover();
  await expect(points).toHaveText("★1");
});

test("a purchase passes every slot, and the back office has its own", async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401/);
  await page.setViewportSize(PHONE);
  await visit(page, "/cart");
  await filler(page, "cart-below").evaluate((element) => element.scrollIntoView());
  await expect(page.getByText("Drawn at /cart")).toBeVisible();
  await shopper(page).frame.openPanel();
  await page.getByRole("dialog").getByRole("link", { name: "Rewards" }).click();
  await expect(page).toHaveURL("/help");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectAccessible(page);

  await reachCheckout(page, OXFORD_PATH, "M");
  await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
  await filler(page, "checkout-below", "notes").evaluate((element) => element.scrollIntoView());
  await expect(page.getByText("Checkout note")).toBeVisible();
  await placeOrder(page);
  const trackingId = await shopper(page).orders.confirmedId();
  await filler(page, "order-below", "notes").evaluate((element) => element.scrollIntoView());
  await expect(page.getByText(`Note on ${trackingId}`)).toBeVisible();

  const admin = new AdminPage(page);
  await page.setViewportSize({ width: 1280, height: 900 });
  await admin.signIn(await addLogin(shop), "/admin/orders");
  await page.getByRole("table").getByRole("link", { name: "Test Shopper" }).first().click();
  await expect(page.getByText(/^Desk note on \w+/)).toBeVisible();
  await page.getByRole("link", { name: "Members" }).click();
  await expect(admin.heading("Reviews")).toBeVisible();
  expect(await page.content()).not.toMatch(/\/releases\/(points|notes)\//);
});

test("a preview's outline names each slot and its fillers", async ({ page, shop }) => {
  await page.goto(await previewLink(shop.url, shop.deployToken));
  await visit(page, OXFORD_PATH);
  const mark = page.locator("[data-slot=product-actions]").first();
  await expect(mark).toBeHidden();
  await expect(page.getByRole("complementary").getByLabel("Outline remotes")).not.toBeChecked();
  await page.getByText("Outline remotes").click();
  await expect(mark).toBeVisible();
  await expect(mark).toHaveAttribute("data-fillers", "points, notes");
  await expect(page.locator("[data-slot=product-actions][data-fillers='']")).toBeVisible();
});

test("a filler of home-blocks comes last among the blocks, unless the owner places or hides it", async ({
  page,
  shop,
}) => {
  const editor = await HomeEditor.open(shop);
  const story = newBlock("story", "story", { title: { en: "Our story", bn: "" } });
  const note = newBlock("filler", "note", { part: "notes" });
  const shown = async () => {
    await page.goto("/");
    return page.locator("main [data-filler]").allInnerTexts();
  };
  await editor.publish([story]);
  await expect.poll(shown).toEqual(["Our story", "Home note"]);
  await editor.publish([note, story]);
  await expect.poll(shown).toEqual(["Home note", "Our story"]);
  await editor.publish([{ ...note, hidden: true }, story]);
  await expect.poll(shown).toEqual(["Our story"]);
  await editor.publish([]);
  await editor.api.dispose();
});

test("the owner gives a team's block its place on the home page", async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401/);
  const admin = new AdminPage(page);
  await admin.signIn(
    await addLogin(shop, "editor@shop.example", "owner"),
    "/admin/storefront/home",
  );
  for (const kind of ["Block by notes", "Promises"]) {
    await admin.button("Add a block").click();
    await admin.dialog.getByRole("button", { name: kind }).click();
    await expect(admin.dialog).toBeHidden();
  }
  await admin.field("Heading").fill("Our word");
  await admin.button("Save draft").click();
  await page.getByRole("link", { name: "Preview" }).click();
  await expect(page.frameLocator("iframe").getByRole("main")).toHaveText(/Home note.*Our word/);
});
