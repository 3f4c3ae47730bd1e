import { expect, type Page } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { CatalogPage } from "poshak/qa/pages/catalog";
import { FramePage } from "poshak/qa/pages/frame";
import { test } from "poshak/qa/test";

const tag = ["@mf-catalog"];
const OXFORD = "/classic-oxford-shirt/SH-201";

const storedCart = async (page: Page) => JSON.parse(await page.evaluate("localStorage.cart"));

test("a product page shows the product, its pictures and four others", { tag }, async ({
  page,
  baseURL,
}) => {
  const catalog = new CatalogPage(page);
  const main = page.getByRole("main");
  await visit(page, OXFORD);
  await expect(catalog.title).toHaveText("Classic Oxford Shirt");
  await expect(main).toContainText(/Tk 1,850.*one chest pocket.*SKUSH-201CategoryShirts/);
  await expect(
    page.getByRole("table", { name: "All Measurements in inches." }).getByRole("row").nth(2),
  ).toHaveText("M402917.515");
  await expect(catalog.related.getByRole("heading", { level: 3 })).toHaveText([
    "Embroidered Cotton Panjabi",
    "Linen Band Collar Shirt",
    "Denim Trucker Jacket",
    "Tipped Collar Polo",
  ]);
  const shared = encodeURIComponent(baseURL + OXFORD);
  const share = (name: string) => main.getByRole("link", { name }).getAttribute("href");
  expect(await share("Facebook")).toBe(`https://www.facebook.com/sharer/sharer.php?u=${shared}`);
  expect(await share("Twitter")).toContain(`/intent/tweet?url=${shared}`);
  expect(await share("Instagram")).toBe("https://www.instagram.com/");
  expect(await share("Call")).toMatch(/^tel:/);
  expect(await share("WhatsApp")).toContain(shared);
  await expectAccessible(page);

  const picture = (position: number) =>
    main.getByAltText(`Classic Oxford Shirt: Picture ${position}`);
  await page.getByRole("button", { name: "Next picture" }).click();
  await expect(picture(2)).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("button", { name: "Picture 3" }).click();
  await expect(picture(3)).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("button", { name: "Zoom" }).last().click();
  const zoomed = page.getByRole("dialog").getByRole("img", { name: "Picture 3" });
  await expect(zoomed).toHaveAttribute("src", /1200\.webp$/);
  await zoomed.click();
  await expect(zoomed).toHaveJSProperty("width", 1280);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await catalog.option("Rose").check();
  await expect(page).toHaveURL(`${OXFORD}?colour=Rose`);
  await page.reload();
  await expect(catalog.option("Rose")).toBeChecked();
  await expect(main.getByAltText("Classic Oxford Shirt", { exact: true })).toHaveAttribute(
    "src",
    /rose/,
  );

  await untilLive(page);
  await catalog.open("Denim Trucker Jacket");
  await expect(main.getByRole("heading", { level: 1 })).toHaveText("Denim Trucker Jacket");
  await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
  const recent = page.getByRole("region", { name: "Recently viewed" });
  await expect(recent.getByRole("heading", { level: 3 })).toHaveText(["Classic Oxford Shirt"]);
  await page.goBack();
  await expect(catalog.related.getByText("Denim Trucker Jacket")).toBeInViewport();
});

test("on a phone, Add to Cart is in reach, needs a size and refuses a repeat", { tag }, async ({
  page,
}) => {
  const catalog = new CatalogPage(page);
  const frame = new FramePage(page);
  await page.setViewportSize(PHONE);
  await visit(page, "/brushed-check-shirt/SH-203");
  await expect(catalog.addButton).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await catalog.addButton.click();
  await expect(frame.toast("Please select a size")).toBeVisible();
  await expect(catalog.option("M")).toBeFocused();
  await expect(catalog.option("M")).toBeInViewport({ ratio: 1 });
  await expect(catalog.option("S, Out of Stock")).toBeDisabled();

  await catalog.addToCart({ size: "XL" });
  await expect(page.getByText("Only 2 left")).toBeVisible();
  await expect(frame.toast("Product Added").getByRole("link")).toHaveAttribute("href", "/cart");
  await catalog.addButton.click();
  await expect(frame.toast("This size of XL variant is already in cart")).toBeVisible();
  await catalog.addToCart({ colour: "Forest", size: "XL" });
  const line = {
    PRODUCT_NAME: "Brushed Check Shirt",
    PRICE: 1890,
    SIZE: "XL",
    sizeQuantity: 2,
    QUANTITY: 1,
  };
  expect(await storedCart(page)).toMatchObject([line, line]);

  await visit(page, `/bn${OXFORD}`);
  await expect(catalog.title).toHaveText("ক্লাসিক অক্সফোর্ড শার্ট");
  await expect(page.getByText("৳১,৮৫০").first()).toBeInViewport();
  await expect(catalog.option("আকাশি")).toBeChecked();

  await visit(page, "/black-evening-shirt/SH-207");
  await expect(page.getByRole("button", { name: "Out of Stock" })).toBeDisabled();
});

test("a colour, a size and Add to Cart tapped before the page is live count once", { tag }, async ({
  page,
  faults,
}) => {
  const catalog = new CatalogPage(page);
  const release = await faults.delay("shell");
  await page.goto(OXFORD, { waitUntil: "commit" });
  await catalog.addToCart({ colour: "White", size: "L" });
  await catalog.addButton.click();
  release();
  await expect(new FramePage(page).toast("Product Added")).toHaveCount(1);
  await expect(page).toHaveURL(`${OXFORD}?colour=White`);
  expect(await storedCart(page)).toMatchObject([
    { SIZE: "L", QUANTITY: 1, IMAGE_URL: expect.stringContaining("white") },
  ]);
});

test.describe("the server's HTML", () => {
  test.use({ javaScriptEnabled: false });

  test("tells link previews and search engines about the product", { tag }, async ({
    page,
    request,
    baseURL,
  }) => {
    await page.goto("/any-old-name/SH-201?fbclid=abc");
    await expect(page).toHaveURL(`${OXFORD}?fbclid=abc`);
    await expect(page).toHaveTitle("Classic Oxford Shirt | Poshak");
    await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", baseURL + OXFORD);
    await expect(page.locator("meta[name=description]")).toHaveAttribute(
      "content",
      /^The shirt[^<]+$/,
    );
    const image = await page.locator("meta[property='og:image']").getAttribute("content");
    expect(image).toContain(baseURL);
    expect((await request.get(image!)).headers()["content-type"]).toBe("image/jpeg");
    expect(image).toMatch(/\/1200\.jpg$/);
    await expect(page.locator("meta[property='og:image:width']")).toHaveAttribute(
      "content",
      "1200",
    );
    await expect(page.locator("meta[property='og:image:height']")).toHaveAttribute(
      "content",
      "1500",
    );

    const scripts = await page.locator("script[type='application/ld+json']").all();
    const [product, trail] = await Promise.all(
      scripts.map(async (one) => JSON.parse(await one.innerHTML())),
    );
    expect(product).toMatchObject({
      "@type": "Product",
      sku: "SH-201",
      offers: expect.arrayContaining([expect.objectContaining({ price: 1850 })]),
      aggregateRating: { ratingValue: 4.4, reviewCount: 1230 },
    });
    expect(trail.itemListElement.map((crumb: any) => crumb.name)).toEqual([
      "Home",
      "Men",
      "Shirts",
      "Classic Oxford Shirt",
    ]);
    expect((await request.get("/shirt/NO-SUCH-SKU")).status()).toBe(404);
  });
});
