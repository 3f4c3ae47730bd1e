import { expect, type Page } from "@playwright/test";
import { newBlock } from "@poshak/admin-contracts/new-block";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { DESKTOP, PHONE } from "../../src/config";
import { LocalShop } from "../../src/local-shop";
import { test as base } from "../../src/test";
import { HomeEditor } from "./home-editor";

const words = (en: string) => ({ en, bn: "" });
const VIDEO = newBlock("hero", "film", {
  video: "/demo/clip.mp4",
  picture: "/demo/poster-1280.webp",
  title: words("In motion"),
});
const HEADINGS = [
  "Eid at last",
  "Just in",
  "Shop by category",
  "Woven by hand",
  "Our promise to you",
  "Hear first",
  "In motion",
];

interface Arranged {
  shop: LocalShop;
  wide: string;
  phone: string;
}

const test = base.extend<object, { arranged: Arranged }>({
  arranged: [
    async ({ build }, use) => {
      const shop = await LocalShop.open({ build });
      const editor = await HomeEditor.open(shop);
      const upload = async (path: string) =>
        editor.uploadBanner(await (await editor.api.get(path)).body());
      const wide = await upload("/demo/poster-1280.jpg");
      const tiles = await (await editor.api.get("/api/v1/products?id=1")).json();
      const phone = await upload(tiles[0].IMAGE_LIST[0]);
      await editor.publish([
        newBlock("hero", "hero", {
          picture: wide,
          phonePicture: phone,
          title: words("Eid at last"),
          link: "/contact-us",
        }),
        newBlock("products", "row"),
        newBlock("categories", "tiles"),
        newBlock("filler", "removed", { part: "mf-gone" }),
        newBlock("story", "story", { title: words("Woven by hand"), text: words("<b>Slowly</b>") }),
        newBlock("promises", "promises"),
        newBlock("newsletter", "letter", { title: words("Hear first") }),
        VIDEO,
      ]);
      // A cold worker may leave a block to the browser, and its page is cached for a moment.
      const lacking = async () => {
        const html = await (await fetch(shop.url)).text();
        return HEADINGS.filter((title) => !html.includes(`${title}</h2>`));
      };
      await expect.poll(lacking).toEqual([]);
      await use({ shop, wide, phone });
      await editor.api.dispose();
      await shop.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  shop: ({ arranged }, use) => use(arranged.shop),
});
test.describe.configure({ mode: "default" });
test.use({ viewport: PHONE });

const headings = (page: Page) => page.getByRole("main").getByRole("heading", { level: 2 });

const idOf = (picture: string) => picture.split("/")[2];

function watchRequests(page: Page): string[] {
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  return urls;
}

test("a phone gets the blocks in order, its own crop, and no script for what only shows", async ({
  page,
  arranged: { wide, phone },
}) => {
  const urls = watchRequests(page);
  await visit(page, "/");
  await expect(headings(page)).toHaveText(HEADINGS);
  await expect(page.getByText("<b>Slowly</b>")).toBeVisible();
  await expectAccessible(page);

  const fetched = (picture: string) => urls.filter((url) => url.includes(idOf(picture)));
  expect(fetched(phone)).toHaveLength(1);
  expect(fetched(wide)).toEqual([]);
  expect(urls.filter((url) => /\/mf-content\/|clip\.mp4/.test(url))).toEqual([]);

  await page.locator("video").scrollIntoViewIfNeeded();
  await expect(page.locator("video")).toHaveJSProperty("paused", false);
});

test("a wide screen gets only the wide picture, which the document names first", async ({
  page,
  arranged: { wide, phone },
}) => {
  const urls = watchRequests(page);
  await page.setViewportSize(DESKTOP);
  await visit(page, "/");
  await expect(page.locator("head link[as=image][media*=min-width]")).toHaveAttribute(
    "imagesrcset",
    new RegExp(`${idOf(wide)}/2000.avif`),
  );
  expect(urls.filter((url) => url.includes(idOf(wide)))).toHaveLength(1);
  expect(urls.filter((url) => url.includes(idOf(phone)))).toEqual([]);
});

test("a row's Add to Cart asks for a size, and Back from a link shows the blocks again", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "/");
  await page.getByRole("button", { name: "Add to Cart" }).first().click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.getByRole("link", { name: "Shop now" }).click();
  await expect(page).toHaveURL("/contact-us");
  await page.goBack();
  await expect(headings(page)).toHaveText(HEADINGS);
  await expect(page.getByRole("button", { name: "Play video" })).toBeVisible();
  await expect(page.locator("video")).toHaveJSProperty("readyState", 0);
});

test("after a link, a page that fails offers Retry, and a row that fails leaves the rest", async ({
  page,
  faults,
}) => {
  await visit(page, "/contact-us");
  const mend = await faults.failCall("v1/home");
  await faults.failCall("v1/products");
  // The server's document would bring the row's products.
  await page.route("/", (route) => route.fulfill({ body: "" }));
  await page.getByRole("banner").getByRole("link", { name: "Poshak" }).click();
  await expect(page.getByRole("button", { name: "Retry" })).toBeVisible();
  await mend();
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(headings(page)).toHaveText(HEADINGS.filter((title) => title !== "Just in"));
});

test("the newsletter takes an address before any script has loaded", async ({ page, faults }) => {
  const letGo = await faults.delay("shell");
  await page.goto("/", { waitUntil: "domcontentloaded" });
  const main = page.getByRole("main");
  await main.getByRole("textbox").fill("early@mail.example");
  await main.getByRole("button", { name: "Subscribe" }).click();
  const sent = page.waitForResponse("**/AddSubscription");
  letGo();
  expect((await sent).ok()).toBe(true);
  await untilLive(page);
});

base("a cached page follows a schedule", async ({ openShop }) => {
  const shop = await openShop({ empty: true });
  const editor = await HomeEditor.open(shop);
  const html = async () => (await fetch(shop.url)).text();
  await expect.poll(html).toContain("Opening soon</h2>");
  const startsAt = Date.now() + 1000;
  await editor.publish([{ ...newBlock("story", "a", { title: words("Midnight") }), startsAt }]);
  await expect.poll(html).toContain("Midnight</h2>");
  await editor.api.dispose();
});
