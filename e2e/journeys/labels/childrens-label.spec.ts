import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { BUYER } from "../../src/pages/cart-checkout";
import { shopper } from "../../test/shopper";
import { HANDLES, SHOPIFY_EXPORT } from "./childrens-goods";
import { announce, arrangeHome, chooseLook, writeAbout } from "./childrens-storefront";
import { crawl, NOT_THEIRS, sweep, wordsOn } from "./crawl";
import { Owner } from "./owner";
import { picture, tag, test } from "./test";

test.skip(!process.env.LONG);
test.use({ viewport: PHONE });

const HEADLINE = "Made for puddles and parties";

test("a children's label moves from Shopify by phone, opens and sells", { tag }, async ({
  page,
  context,
  shop,
  smtp,
  request,
  errors,
}) => {
  test.slow();
  errors.allow(/status of 404.*no\/such\/page/);
  const owner = await Owner.of(shop, page);
  const checklist = owner.panel("Get ready to open");
  const shoppersSee = async () => (await request.get("/")).text();
  await owner.goTo("Dashboard");
  await expect(checklist).toContainText("0 of 9 steps done");

  await test.step("a name, a menu, and Shopify's export with its photos", async () => {
    await owner.goTo("Settings");
    await owner.type({ "Shop name": "Tuntuni", Phone: "01700000001", Address: "Mirpur, Dhaka" });
    await owner.save("Save settings");
    await owner.goTo("Categories");
    await owner.button("Add menu").click();
    await owner.type({ Name: ["KIDS", "ছোটদের"] });
    await owner.confirm("Save");

    await owner.goTo("Import");
    await owner.field("Product file").setInputFiles(SHOPIFY_EXPORT);
    await owner.field("Photos (optional)").setInputFiles(HANDLES.map(picture));
    await owner.field("Menu").selectOption("KIDS");
    await owner.button("Preview").click();
    await owner.button("Import 8 products").click();
    await expect(page.getByText("8 products imported.")).toBeVisible({ timeout: 90_000 });
  });

  await test.step("categories in Bangla, and a size chart", async () => {
    await owner.goTo("Categories");
    const names = { Frocks: "ফ্রক", Tees: "টি-শার্ট", Rompers: "রম্পার", Dungarees: "ডাংরি" };
    for (const [en, bn] of Object.entries(names)) await owner.edit(en, { "Name in Bangla": bn });
    await owner.button("Add a size chart for Frocks").click();
    await owner.button("Paste a table").click();
    await owner.type({ "Pasted table": "Size\tHeight (cm)\n2-3Y\t98\n4-5Y\t110\n6-7Y\t122" });
    await owner.button("Use this table").click();
    await owner.confirm("Save");
  });

  await test.step("the storefront is drafted, previewed and published", async () => {
    await owner.promise({ "Days to return or exchange": "14", "Free delivery from": "2000" });
    for (const draft of [chooseLook, arrangeHome, announce, writeAbout]) await draft(owner);
    await owner.goTo("Storefront");
    await owner.follow("Preview");
    await expect(page.frameLocator("iframe").getByText(HEADLINE)).toBeVisible();
    expect(await shoppersSee()).not.toContain(HEADLINE);
    await owner.publish();
    await expect.poll(shoppersSee).toContain(HEADLINE);
  });

  const tab = await context.newPage();
  const { catalog, frame, checkout, orders } = shopper(tab);

  await test.step("a shopper follows an old advert, and reaches free delivery", async () => {
    await visit(tab, "/products/daisy-frock?utm_source=fb");
    await expect(tab).toHaveURL(/\/daisy-frock\/[^/?]+\?utm_source=fb$/);
    await expect(tab.getByLabel("Announcements")).toHaveText("Free delivery from Tk 2,000");
    await expect(tab.getByRole("table", { name: /centimetres/ })).toContainText("4-5Y110");
    await catalog.addToCart({ size: "4-5Y" });
    await frame.bag.click();
    await expect(checkout.main).toContainText("Add Tk 550 more for free delivery.");

    await visit(tab, "/collections/tees");
    await expect(catalog.names).toHaveCount(2);
    await catalog.open("Tiger Tee");
    await catalog.addToCart({ size: "2-3Y" });
    await frame.bag.click();
    await expect(checkout.main).toContainText("You get free delivery.");
    await untilLive(tab);
    await expectAccessible(tab);
    await checkout.goToCheckout();
    await checkout.fillIn();
    await checkout.placeButton.click();
    await orders.confirmedId();
    await expect(checkout.amount("Delivery Charge")).toHaveText("Free");
    await expect(orders.fact("Total Amount")).toHaveText("Tk 2,100.00");
    expect((await wordsOn(tab)).match(NOT_THEIRS)).toBeNull();

    await expect.poll(() => smtp.to(BUYER.email)).toHaveLength(1);
    const [{ subject, text, html }] = smtp.to(BUYER.email);
    expect(text).toMatch(/Tk 2,100.*14 days/s);
    expect([subject, text, html].join().match(NOT_THEIRS)).toBeNull();
  });

  await test.step("the checklist has followed, and goes when the rest is done", async () => {
    // The shop notes a mail as sent only after the mail server has taken it.
    await expect
      .poll(() => visit(page, "/admin").then(() => checklist.textContent()), { timeout: 60_000 })
      .toContain("5 of 9 steps done");
    const choices = {
      Delivery: "Keep these charges",
      Policies: "Accept these policies",
      Payment: "Open with cash alone",
    };
    for (const [step, choice] of Object.entries(choices)) {
      await owner.follow(`To do: ${step}`);
      await owner.button(choice).click();
      await expect(page.getByText("This step is done.")).toBeVisible();
      await owner.follow("Dashboard");
    }
    await expect(checklist).toContainText("8 of 9 steps done");
    // The one step that is done on the server.
    expect(await shop.poshak(["backup", "first.backup"])).toMatchObject({ code: 0 });
    await visit(page, "/admin");
    await expect(owner.heading("Dashboard")).toBeVisible();
    await expect(checklist).toBeHidden();
  });

  await test.step("every page is the label's own", async () => {
    const paths = await crawl(tab);
    expect(paths).toEqual(expect.arrayContaining(["/kids", "/bn/kids", "/bn/return-refund"]));
    await sweep(tab, paths);
  });
});
