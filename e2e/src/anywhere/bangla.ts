import { expect } from "@playwright/test";
import { fetchProduct } from "poshak/shared/api/catalog";
import { formatMoney, formatMoneyExact } from "poshak/shared/text/money";
import { untilLive } from "../checks";
import { BUYER } from "../pages/cart-checkout";
import { crossing } from "./kit/crossing";
import { AT_ONCE } from "./kit/shopper";
import { test } from "./kit/test";

export function bangla(): void {
  test(
    "the language switch keeps the page and the cart",
    crossing("product"),
    async ({ page, shopper, wares }) => {
      const item = await wares.item();
      const { path, sku } = item.product;
      const inBangla = await fetchProduct({ ...wares.reader, locale: "bn" }, sku);
      await shopper.arriveWith(item, path);
      await page.getByRole("link", { name: "বাংলা", exact: true }).click();
      await expect(page).toHaveURL(`/bn${path}`);
      await untilLive(page);
      await expect(shopper.catalog.title).toHaveText(inBangla?.name ?? "");
      await expect(page.getByRole("link", { name: "শপিং ব্যাগ, ১টি পণ্য" })).toBeVisible();
      await page.getByRole("link", { name: "English", exact: true }).click();
      await expect(page).toHaveURL(path);
    },
  );

  test(
    "a listing in Bangla has Bangla prices, and links that stay in Bangla",
    crossing("listing"),
    async ({ page, shopper, wares }) => {
      const { path, item } = await wares.listed();
      const link = shopper.linkTo({ path: `/bn${item.product.path}` });
      await shopper.visit(`/bn${path}`);
      await expect(page.locator("html")).toHaveAttribute("lang", "bn");
      await expect(page.getByRole("article").filter({ has: link })).toContainText(
        formatMoney(item.product.price, "bn"),
      );
    },
  );

  test("a policy reads in Bangla", crossing("policy"), async ({ shopper }) => {
    await shopper.visit("/bn/return-refund");
    await expect(shopper.content.title).toHaveText(/^\p{Script=Bengali}/u);
  });

  test(
    "a shopper buys in Bangla, with Bengali digits",
    crossing("product", "cart", "checkout", "confirmation", "tracking"),
    async ({ page, shopper, wares, backend, deployment }) => {
      const { checkout, orders } = shopper;
      await backend.needTestOrders();
      const [item, [city]] = [await wares.item(), await backend.cities("bn")];
      await shopper.visit(`/bn${item.product.path}`);
      await shopper.choose(item, ["রং", "সাইজ"]);
      await checkout.button("কার্টে যোগ করুন").first().click();
      await page.getByRole("link", { name: "শপিং ব্যাগ, ১টি পণ্য" }).click(AT_ONCE);
      await checkout.link("চেকআউট").click();

      await checkout.button("অর্ডার করুন").click();
      await expect(checkout.field("পুরো নাম")).toHaveAccessibleDescription("পুরো নাম লিখুন");
      await checkout.field("পুরো নাম").fill("পরীক্ষার ক্রেতা");
      await checkout.field("ইমেইল").fill(BUYER.email);
      await checkout.field("মোবাইল নম্বর").fill("০১৭১২৩৪৫৬৭৮");
      await checkout.field("জেলা/শহর").selectOption({ label: city.name });
      await checkout.field("ঠিকানা (লাইন ১)").fill("বাসা ১২, ধানমন্ডি");
      await checkout.main.getByRole("checkbox", { name: "আমি সব শর্তাবলিতে সম্মত" }).check();
      const total = formatMoneyExact(item.size.price + city.deliveryCharge, "bn");
      await expect(orders.fact("মোট")).toHaveText(total);
      await checkout.button("অর্ডার করুন").click();

      await checkout.link("অর্ডার ট্র্যাক করুন").click();
      const tracking = deployment.addressOf("/order-tracking");
      await expect(page).toHaveURL(new RegExp(`/bn${tracking}\\?trackingId=`));
      await expect(orders.currentStep).toHaveText("অপেক্ষমাণ");
      await expect(orders.fact("পেমেন্টের অবস্থা")).toHaveText("অপরিশোধিত");
    },
  );
}
