import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage } from "../../src/pages/admin";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";
import { OXFORD, OXFORD_PATH } from "../../test/shopper";

const MARKUP = '</script><img src="x"> It shrank & faded.';
const DELIVERY = [
  { action: "confirm" },
  { action: "ship", courier: "Pathao" },
  { action: "deliver" },
];

test.use({ ownShop: {}, viewport: PHONE, permissions: ["clipboard-read", "clipboard-write"] });

test("a buyer reviews a delivered order, and the owner hides and restores it", {
  tag: ["@mf-orders", "@mf-catalog", "@mf-admin"],
}, async ({ page, shop, errors, faults }) => {
  const owner = await ownerOf(shop, page.request);
  const admin = new AdminPage(page);
  const reviews = page.getByRole("region", { name: "Reviews", exact: true });
  const sizes = await owner.call("GET", "/order-items?search=SH-201");
  const size = sizes.find((one: any) => one.stock >= 7);

  async function deliver(): Promise<number> {
    const buyer = { name: "Page Follower", phone: "01812345678", address: "Road 1", cityId: 1 };
    const lines = [{ sizeId: size.sizeId, quantity: 1 }];
    const { id } = await owner.call("POST", "/orders", { ...buyer, source: "messenger", lines });
    for (const [version, change] of DELIVERY.entries()) {
      await owner.call("POST", `/orders/${id}/changes`, { version, change });
    }
    return id;
  }

  /** The server's HTML follows a change within a second. */
  async function expectServedRating(ratingValue: number, reviewCount: number) {
    const html = async () => (await page.request.get(OXFORD_PATH)).text();
    await expect.poll(html).toContain(`"ratingValue":${ratingValue},"reviewCount":${reviewCount}`);
    return html();
  }

  await test.step("six earlier buyers give five stars", async () => {
    for (let buyer = 0; buyer < 6; buyer++) {
      const { url } = await owner.call("GET", `/orders/${await deliver()}/review-link`);
      const path = `/api/v1/review-links/${url.split("/").pop()}/products/${size.productId}`;
      await page.request.put(path, { data: { rating: 5, text: "Soft cloth, and true to size." } });
    }
  });

  const link = await test.step("staff copy the link for a buyer with no e-mail", async () => {
    await page.goto(`/admin/orders/${await deliver()}`);
    await admin.button("Copy review link").click();
    await expect(admin.button("Copied")).toBeVisible();
    return new URL(await page.evaluate(() => navigator.clipboard.readText())).pathname;
  });

  await test.step("the buyer writes a review, and loses nothing when sending fails", async () => {
    await visit(page, link);
    const form = page.getByRole("form", { name: OXFORD });
    await form.getByLabel("Your review").fill(MARKUP);
    await admin.button("Publish review").click();
    await expect(form.getByRole("alert")).toHaveText("Please choose from 1 to 5 stars.");
    await expect(form.getByLabel("1 star")).toBeFocused();
    await form.getByLabel("2 stars").check();

    errors.allow(/ERR_FAILED/);
    await page.route("**/review-links/**", (route) => route.abort(), { times: 1 });
    await admin.button("Publish review").click();
    await expect(form.getByRole("alert")).toContainText("could not be saved");
    await admin.button("Publish review").click();
    await expect(form.getByRole("status")).toContainText("Thank you");
    await expectAccessible(page);
  });

  await test.step("signs it before the page is live, and leaves", async () => {
    const release = await faults.delay("shell");
    await page.goto(link, { waitUntil: "domcontentloaded" });
    await page.getByLabel("Name to show").fill("Rina");
    await admin.button("Update review").click();
    await expect(page.getByText("Sending your review...")).toBeVisible();
    await page.goto("/about-us", { waitUntil: "domcontentloaded" });
    release();
    await expect(page.getByText("Your review has been saved")).toBeVisible();
    expect(await (await page.request.get(link)).text()).toContain('value="Rina"');
  });

  await test.step("and changes it in Bangla", async () => {
    await visit(page, `/bn${link}`);
    await expect(page.getByLabel("আপনার মতামত")).toHaveValue(MARKUP);
    await expect(page.getByLabel("২ স্টার")).toBeChecked();
    await page.getByLabel("১ স্টার").check();
    await page.getByLabel("যে নাম দেখানো হবে").fill("ক্রেতা");
    await admin.button("রিভিউ আপডেট করুন").click();
    await expect(page.getByText("আপনার রিভিউ জমা হয়েছে")).toBeVisible();
  });

  await test.step("the product's page shows it as text, a page at a time", async () => {
    expect(await expectServedRating(4.4, 7)).toContain("It shrank &amp; faded.");
    await visit(page, OXFORD_PATH);
    await expect(reviews.getByRole("article")).toHaveCount(6);
    await expect(reviews.getByRole("article").first()).toContainText(`${MARKUP}ক্রেতা`);
    await expectAccessible(page);

    await page.route("**/reviews?*", (route) => route.abort(), { times: 1 });
    await reviews.getByRole("link", { name: "Older" }).click();
    await admin.button("Retry", reviews).click();
    await expect(reviews.getByRole("article")).toHaveText([/Verified buyer/]);
    await expect(reviews.getByRole("heading")).toBeInViewport();
  });

  await test.step("the rating follows when the owner hides and restores it", async () => {
    await page.goto("/admin/reviews?q=shrank");
    await admin.button("Hide").click();
    await expect(page.getByText(`Hidden by ${owner.login.email}`)).toBeVisible();
    await expectAccessible(page);
    expect(await expectServedRating(5, 6)).not.toContain("It shrank");
    await admin.button("Restore").click();
    await expectServedRating(4.4, 7);
  });
});
