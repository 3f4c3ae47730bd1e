import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { DESKTOP, PHONE } from "../../src/config";
import { test } from "../../src/test";
import { OXFORD, OXFORD_PATH, PURCHASE_TAGS, shopper } from "../../test/shopper";

const tag = ["@mf-catalog", ...PURCHASE_TAGS];

test.describe("on a desktop", () => {
  test.use({ viewport: DESKTOP, ownShop: {} });

  test("a shopper buys from the home page, and the order outlives a restart", { tag }, async ({
    page,
    shop,
  }) => {
    const { frame, catalog, checkout, orders, stock, storedCart } = shopper(page);
    let documents = 0;
    page.on("load", () => documents++);
    await visit(page, "/");
    await frame.openPanel();
    await frame.panel.getByRole("link", { name: "View All" }).click();
    await catalog.category("Shirts").click();
    await expect(page).toHaveURL(/category=/);
    await catalog.open(OXFORD);
    await catalog.addToCart({ colour: "Sky Blue", size: "M" });
    await frame.bag.click();

    await checkout.press(OXFORD, "Increase quantity");
    await expect(checkout.main.getByRole("columnheader")).toHaveText([
      "Product Info",
      "Price",
      "Size",
      "Quantity",
      "Total",
      "Remove",
    ]);
    await expect(checkout.line(OXFORD).getByRole("cell")).toHaveText([
      `${OXFORD}Sky Blue`,
      "Tk 1,850",
      "M",
      "2",
      "Tk 3,700",
      "",
    ]);
    await expectAccessible(page);

    await checkout.goToCheckout();
    await checkout.fillIn();
    await expect(checkout.amount("Total")).toHaveText("Tk 3,780.00");
    await expectAccessible(page);
    await checkout.placeButton.click();
    await expect(frame.toast("Order placed successfully!")).toBeVisible();
    const trackingId = await orders.confirmedId();
    await expect(page).toHaveURL(`/order-success/${trackingId}`);
    await expect(orders.main).toContainText(
      "Thank you for your purchase. Your order has been confirmed.",
    );
    await expect(checkout.link("Home")).toHaveAttribute("href", "/");
    expect(await storedCart()).toEqual([]);
    await expectAccessible(page);

    await checkout.link("Track Order").click();
    await expect(page).toHaveURL(`/order-tracking?trackingId=${trackingId}`);
    await expect(orders.currentStep).toHaveText("Pending");
    expect(documents).toBe(1);

    await shop.stop("SIGKILL");
    await shop.start();
    await page.reload();
    await expect(orders.fact("Total Amount")).toHaveText("Tk 3,780.00");
    await expect(orders.main).toContainText("Sky Blue · Size: M2 × Tk 1,850");
    expect(await stock("SH-201", "M")).toBe(38);
    await untilLive(page);
    await expectAccessible(page);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a shopper buys from a Facebook link", { tag }, async ({ page }) => {
    const { frame, catalog, checkout, orders } = shopper(page);
    await visit(page, `${OXFORD_PATH}?fbclid=IwAR2x-9_abc`);
    await catalog.addToCart({ colour: "White", size: "L" });
    await frame.bag.tap();
    await expect(checkout.line(OXFORD)).toContainText("White");
    await expectAccessible(page);
    await checkout.goToCheckout();
    await checkout.fillIn();
    await checkout.field("Town/City").selectOption("Sylhet");
    await checkout.field("Phone No.").fill("+880 1712-345678");
    await expectAccessible(page);
    await checkout.placeButton.tap();

    const trackingId = await orders.confirmedId();
    await checkout.button("Copy").tap();
    await expect(checkout.button("Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(trackingId);
    await checkout.link("Track Order").tap();
    await expect(orders.currentStep).toHaveText("Pending");
    await expect(orders.fact("Total Amount")).toHaveText("Tk 1,980.00");
    await expectAccessible(page);
  });

  test("a shopper buys in Bangla", { tag }, async ({ page }) => {
    const { catalog, checkout, orders } = shopper(page);
    await visit(page, `/bn${OXFORD_PATH}`);
    await catalog.option("XL").check();
    await checkout.button("কার্টে যোগ করুন").first().tap();
    await page.getByRole("link", { name: "শপিং ব্যাগ, ১টি পণ্য" }).tap();
    await checkout.button("পরিমাণ বাড়ান").tap();
    await checkout.link("চেকআউট").tap();

    await checkout.button("অর্ডার করুন").tap();
    await expect(checkout.field("পুরো নাম")).toHaveAccessibleDescription("পুরো নাম লিখুন");
    await checkout.field("পুরো নাম").fill("পরীক্ষার ক্রেতা");
    await checkout.field("ইমেইল").fill("shopper@mail.example");
    await checkout.field("মোবাইল নম্বর").fill("০১৭১২৩৪৫৬৭৮");
    await checkout.field("জেলা/শহর").selectOption({ label: "ঢাকা" });
    await checkout.field("ঠিকানা (লাইন ১)").fill("বাসা ১২, ধানমন্ডি");
    await checkout.main.getByRole("checkbox").check();
    await expect(orders.fact("মোট")).toHaveText("৳৩,৭৮০.০০");
    await checkout.button("অর্ডার করুন").tap();

    await checkout.link("অর্ডার ট্র্যাক করুন").tap();
    await expect(page).toHaveURL(/\/bn\/order-tracking\?trackingId=/);
    await expect(orders.currentStep).toHaveText("অপেক্ষমাণ");
    await expect(orders.fact("পেমেন্টের অবস্থা")).toHaveText("অপরিশোধিত");
    await expect(orders.main.getByText("সাইজ: XL")).toHaveText(/^\p{Script=Bengali}/u);
    await expectAccessible(page);
  });
});

test("a shopper buys by keyboard alone", { tag }, async ({ page }) => {
  const { frame, catalog, checkout, orders } = shopper(page);
  async function tabTo(target, key = "Tab") {
    await expect(target).toBeVisible();
    const focused = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 60 && !(await focused()); presses++)
      await page.keyboard.press(key);
    await expect(target).toBeFocused();
  }
  async function use(target, key, direction = "Tab") {
    await tabTo(target, direction);
    await page.keyboard.press(key);
  }

  await visit(page, OXFORD_PATH);
  await use(catalog.option("S"), "Space");
  await use(catalog.addButton, "Enter");
  await use(frame.bag, "Enter", "Shift+Tab");
  await use(checkout.button("Increase quantity"), "Enter");
  await use(checkout.link("Checkout"), "Enter");
  const typed = {
    "Full Name": "Test Shopper",
    Email: "shopper@mail.example",
    "Phone No.": "01712345678",
    "Town/City": "Dhaka",
    "Address Line 1": "House 12",
  };
  for (const [label, text] of Object.entries(typed)) {
    await tabTo(checkout.field(label));
    await page.keyboard.type(text);
  }
  await use(checkout.terms, "Space");
  await use(checkout.placeButton, "Enter");
  await orders.confirmedId();
  await use(checkout.link("Track Order"), "Enter");
  await expect(orders.currentStep).toHaveText("Pending");
  await expect(orders.fact("Total Amount")).toHaveText("Tk 3,780.00");
});
