import { writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Select } from "selenium-webdriver";
import { DESKTOP, PHONE } from "../src/config";
import { BUYER } from "../src/pages/cart-checkout";
import { test } from "./test";

const SHIRT = { name: "Classic Oxford Shirt", path: "/classic-oxford-shirt/SH-201" };
const PAGES = [
  ...["/", "/men", "/women", "/search?q=shirt", SHIRT.path, "/wishlist", "/cart", "/checkout"],
  ...["/order-tracking", "/about-us", "/contact-us", "/help", "/privacy-policy", "/no-such-page"],
  ...["/bn", `/bn${SHIRT.path}`, "/bn/checkout", "/admin"],
];

for (const [window, { width }] of Object.entries({ narrow: PHONE, wide: DESKTOP })) {
  test(`a shopper buys a shirt and tracks it, in a ${window} window`, async ({ shopper }) => {
    await shopper.visit("/men");
    await shopper.resize(width);
    await shopper.click(`//main//a[starts-with(@href, "${SHIRT.path}")]`);
    await shopper.sees(SHIRT.name, "h1");
    await shopper.press("M");
    await shopper.press("Add to Cart");
    await shopper.sees("Product Added", "body");

    await shopper.visit("/cart");
    await shopper.sees(SHIRT.name);
    await shopper.press("Checkout");
    await shopper.field("Full Name").sendKeys(BUYER.name);
    await shopper.field("Email").sendKeys(BUYER.email);
    await shopper.field("Phone No.").sendKeys(BUYER.phone);
    await new Select(await shopper.field("Town/City")).selectByVisibleText(BUYER.city);
    await shopper.field("Address Line 1").sendKeys(BUYER.address);
    await shopper.click(`//main//input[@type="checkbox"]`);
    await shopper.press("Place to Order");
    await shopper.sees("Order Placed Successfully!");
    expect(await shopper.faults()).toEqual([]);

    await shopper.press("Track Order");
    await shopper.sees("Track Your Order", "h1");
    await shopper.sees(SHIRT.name);
    await shopper.sees("Pending", "[aria-current=step]");
  });

  test(`every page comes alive and is sound, in a ${window} window`, async ({ shopper }, info) => {
    await shopper.visit(SHIRT.path);
    const version = (await shopper.driver.getCapabilities()).getBrowserVersion();
    console.log(`${info.project.name} ${version}, ${await shopper.resize(width)} px wide`);
    await shopper.press("M");
    await shopper.press("Add to Cart");
    await shopper.sees("Product Added", "body");

    for (const path of PAGES) {
      await shopper.visit(path);
      await shopper.find("//h1");
      expect.soft(await shopper.faults(), path).toEqual([]);
      const picture = info.outputPath(`${path.replace(/\W/g, "-")}.png`);
      await writeFile(picture, await shopper.driver.takeScreenshot(), "base64");
    }
  });
}
