import { expect, type Page } from "@playwright/test";
import { SHELL } from "poshak/internal/federation/release";
import { untilLive } from "../checks";
import { crossing, type PageName } from "./kit/crossing";
import type { Deployment } from "./kit/deployment";
import type { Shopper } from "./kit/shopper";
import { test } from "./kit/test";

const OWN_PAGES: { part: string; name: PageName; path: string }[] = [
  { part: "mf-catalog", name: "search", path: "/search" },
  { part: "mf-cart-checkout", name: "cart", path: "/cart" },
  { part: "mf-orders", name: "tracking", path: "/order-tracking" },
  { part: "mf-content", name: "policy", path: "/return-refund" },
];

const SELLING_ROUTES = ["/:productName/:skuCode", "/cart", "/checkout", "/order-success/:id"];

/** A team may have moved the page to a remote of its own. */
function ownerOf(deployment: Deployment, path: string): string {
  const owner = deployment.ownerOf(path);
  if (!owner) throw new Error(`The releases in this preview have lost the page ${path}.`);
  return owner;
}

async function expectNotice(page: Page): Promise<void> {
  await expect(page.getByRole("alert")).toContainText("This part of the page could not start");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
}

async function retry({ page, checkout }: Shopper): Promise<void> {
  await checkout.button("Retry").click();
  await expect(checkout.button("Retry")).toHaveCount(0);
  await untilLive(page);
}

export function remotesDown(): void {
  for (const { part, name, path } of OWN_PAGES) {
    test(
      `with ${part} down, its page is still readable, and Retry starts it`,
      crossing(name),
      async ({ page, shopper, deployment, faults }) => {
        const mend = await faults.break(ownerOf(deployment, path), "500");
        await page.goto(path);
        await expectNotice(page);
        await shopper.frame.openPanel();
        await page.keyboard.press("Escape");
        await mend();
        await retry(shopper);
      },
    );
  }

  test(
    "with two remotes down, each comes back by itself",
    crossing("tracking", "policy"),
    async ({ page, shopper, deployment, faults }) => {
      const other = await shopper.inNewTab();
      const mendOrders = await faults.break(ownerOf(deployment, "/order-tracking"), "refused");
      const mendContent = await faults.break(ownerOf(deployment, "/return-refund"), "404");
      await page.goto("/order-tracking");
      await expectNotice(page);
      await mendOrders();
      await retry(shopper);
      await other.page.goto("/return-refund");
      await expectNotice(other.page);
      await mendContent();
      await retry(other);
    },
  );

  test(
    "with every remote down that a sale does not need, the shop sells",
    crossing("product", "cart", "checkout", "confirmation", "policy"),
    async ({ shopper, deployment, wares, backend, faults }) => {
      await backend.needTestOrders();
      const [item, [city]] = [await wares.item(), await backend.cities()];
      const needed = [SHELL, ...SELLING_ROUTES.map((route) => ownerOf(deployment, route))];
      for (const { name } of deployment.shown) {
        if (!needed.includes(name)) await faults.break(name, "500");
      }
      await shopper.visit(item.product.path);
      await shopper.add(item);
      await shopper.frame.bag.click();
      await shopper.checkout.goToCheckout();
      await shopper.order(city);
    },
  );

  test(
    "with the catalogue's remote down, a full cart can still be ordered",
    crossing("product", "cart", "checkout", "confirmation"),
    async ({ shopper, deployment, wares, backend, faults }) => {
      await backend.needTestOrders();
      const [item, [city]] = [await wares.item(), await backend.cities()];
      await faults.break(ownerOf(deployment, "/:productName/:skuCode"), "refused");
      await shopper.arriveWith(item, "/cart");
      await shopper.checkout.goToCheckout();
      await shopper.order(city);
    },
  );

  test(
    "with the cart's remote down, Add to Cart still fills the bag",
    crossing("product", "cart"),
    async ({ shopper, deployment, wares, faults }) => {
      const item = await wares.item();
      await faults.break(ownerOf(deployment, "/cart"), "html");
      await shopper.visit(item.product.path);
      await shopper.add(item);
    },
  );
}
