import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { BUYER } from "../../src/pages/cart-checkout";
import { shopper } from "../../test/shopper";
import { crawl, NOT_THEIRS, sweep, wordsOn } from "./crawl";
import { Owner } from "./owner";
import { addSarees } from "./saree-goods";
import { arrangeHome, chooseLook, writePages } from "./saree-storefront";
import { tag, test } from "./test";

const HEADLINE = "Woven to be handed down";

test.skip(!process.env.LONG);

test("a saree house enters its goods by hand, opens and sells", { tag }, async ({
  page,
  context,
  shop,
  request,
  errors,
}) => {
  test.slow();
  errors.allow(/status of 404.*no\/such\/page/);
  const owner = await Owner.of(shop, page);
  const shoppersSee = async () => (await request.get("/")).text();

  await test.step("a name, menus and four sarees", async () => {
    await owner.goTo("Settings");
    await owner.type({
      "Shop name": "Anchal",
      "E-mail address": "house@anchal.example",
      Instagram: "https://instagram.example/anchal",
      Address: "Bailey Road, Dhaka",
    });
    await owner.save("Save settings");
    await owner.goTo("Categories");
    await owner.edit("MEN", { Name: ["SAREES", "শাড়ি"], Address: "sarees" });
    await owner.button("Edit WOMEN").click();
    await owner.field("Coming Soon").check();
    await owner.type({ Name: ["BLOUSES", "ব্লাউজ"], Address: "blouses" });
    await owner.confirm("Save");
    await addSarees(owner);
    await owner.goTo("Categories");
    const names = { Jamdani: "জামদানি", Katan: "কাতান", Taant: "তাঁত" };
    for (const [en, bn] of Object.entries(names)) await owner.edit(en, { "Name in Bangla": bn });
  });

  await test.step("the storefront is drafted, previewed and published", async () => {
    await owner.promise({ "Inside Dhaka": "2", "Outside Dhaka": "4" });
    for (const draft of [chooseLook, writePages, arrangeHome]) await draft(owner);
    await owner.follow("Preview");
    await expect(page.frameLocator("iframe").getByText(HEADLINE)).toBeVisible();
    await owner.button("Bangla").click();
    await expect(page.frameLocator("iframe").getByText("প্রজন্ম থেকে প্রজন্মে")).toBeVisible();
    expect(await shoppersSee()).not.toContain(HEADLINE);
    await owner.publish();
    await expect.poll(shoppersSee).toContain(HEADLINE);
  });

  const tab = await context.newPage();
  const { catalog, frame, checkout, orders } = shopper(tab);

  await test.step("a shopper goes from the hero to an order, which the owner sees", async () => {
    await visit(tab, "/");
    await expect(frame.header.getByAltText("Anchal")).toBeVisible();
    await expect(checkout.main).toContainText("within 2 days inside Dhaka, and within 4");
    await expect(tab.getByRole("button", { name: "Subscribe" })).toHaveCount(1);
    await expect(frame.footer.getByRole("link").getByRole("img")).toHaveAccessibleName("Instagram");
    const button = tab.getByRole("link", { name: "See the sarees" });
    await expect(button).toHaveCSS("background-color", "rgb(107, 21, 48)");
    await button.click();
    await expect(catalog.title).toHaveText("Sarees");
    await catalog.open("Mirpur Katan");
    await catalog.addButton.click();
    await frame.bag.click();
    await checkout.goToCheckout();
    await checkout.fillIn();
    await checkout.placeButton.click();
    await orders.confirmedId();
    expect((await wordsOn(tab)).match(NOT_THEIRS)).toBeNull();

    await visit(page, "/admin/orders");
    await expect(page.getByRole("main")).toContainText(BUYER.name);
    await expect(page.getByRole("main")).toContainText("Tk 18,980");
  });

  await test.step("every page is the house's own, in both languages", async () => {
    await visit(tab, "/bn/about-us");
    await expect(checkout.main).toContainText("এগারোটি তাঁতি পরিবারের");
    await frame.footer.getByRole("link", { name: "শাড়ির যত্ন" }).click();
    await expect(checkout.main).toContainText("মসলিনে মুড়ে রাখুন");
    const paths = await crawl(tab);
    expect(paths).toEqual(expect.arrayContaining(["/sarees", "/bn/blouses", "/pages/saree-care"]));
    await sweep(tab, paths);
  });
});
