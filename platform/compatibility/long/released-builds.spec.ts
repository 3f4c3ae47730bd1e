import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { expectAccessible, visit } from "@poshak/e2e/checks";
import { findProduct } from "@poshak/e2e/find-product";
import type { LocalShop } from "@poshak/e2e/local-shop";
import { AdminPage, addLogin } from "@poshak/e2e/pages/admin";
import { BUYER, CartCheckoutPage } from "@poshak/e2e/pages/cart-checkout";
import { CatalogPage } from "@poshak/e2e/pages/catalog";
import { FramePage } from "@poshak/e2e/pages/frame";
import { OrdersPage } from "@poshak/e2e/pages/orders";
import { publishLook } from "@poshak/e2e/publish-look";
import { test } from "@poshak/e2e/test";
import { ownerOf } from "../../../e2e/test/owner";
import { buildCheckout } from "../src/checkout";
import { commandOf, outputOf, poshak } from "../src/poshak";
import { pinnedReleases, readJson } from "../src/releases";

async function sell(page: Page) {
  const [checkout, orders] = [new CartCheckoutPage(page), new OrdersPage(page)];
  const product = await findProduct(page.request);
  for (const path of ["/", "/privacy-policy", "/men", product.path]) await visit(page, path);
  await new CatalogPage(page).addToCart(product);
  await new FramePage(page).bag.click();
  await checkout.goToCheckout();
  await checkout.fillIn();
  await checkout.placeButton.click();
  const trackingId = await orders.confirmedId();
  await visit(page, "/order-tracking");
  await orders.track(trackingId);
  await expect(orders.currentStep).toContainText("Pending");
  await expect(orders.main).toContainText(product.name);
}

for (const release of pinnedReleases()) {
  test.describe(`release ${release}`, () => {
    let root: string;
    test.beforeAll(() => {
      root = buildCheckout(release);
    });

    const buildOf = (part: string) => join(root, part, "dist");
    const idOf = (part: string) => readJson(buildOf(part), "remote.json").release;
    const remotes = () => readdirSync(root).filter((name) => name.startsWith("mf-"));
    const releasedPoshak = (shop: LocalShop, args: string[], token = shop.deployToken) =>
      poshak(root, args, { SHOP_URL: shop.url, DEPLOY_TOKEN: token });

    async function liveId(shop: LocalShop, part: string) {
      const { parts } = JSON.parse(await releasedPoshak(shop, ["releases", "--json"]));
      return parts.find(({ name }) => name === part).live.release;
    }

    test.use({ ownShop: {} });

    test("its own command deploys each of its remotes on today's shop, which sells", async ({
      page,
      shop,
    }) => {
      for (const part of remotes()) {
        await test.step(part, async () => {
          await releasedPoshak(shop, ["deploy", buildOf(part)]);
          expect(await liveId(shop, part)).toBe(idOf(part));
          await sell(page);
        });
      }
      const admin = new AdminPage(page);
      await admin.signIn(await addLogin(shop), "/admin/sign-in");
      await admin.goTo("Orders");
      await expect(page.getByRole("main")).toContainText(BUYER.name);
    });

    test("beside its catalogue, a menu that it has no page for leads to that menu's goods", async ({
      page,
      shop,
    }) => {
      const file = test.info().outputPath("kids.csv");
      writeFileSync(file, "Name,Price,Menu\nPlay Frock,950,Toddlers");
      await outputOf(shop.poshak(["import", file]));
      await releasedPoshak(shop, ["deploy", buildOf("mf-catalog")]);
      await visit(page, "/men");
      await page.getByRole("contentinfo").getByRole("link", { name: "Toddlers" }).click();
      await expect(page).toHaveURL("/search?q=TODDLERS");
      await expect(page.getByRole("article")).toContainText("Play Frock");
    });

    test("beside its checkout there is no Buy Now, and a dearer thana costs what it showed", async ({
      page,
      shop,
      request,
    }) => {
      const [checkout, orders] = [new CartCheckoutPage(page), new OrdersPage(page)];
      const owner = await ownerOf(shop, request);
      await owner.call("PUT", "/thana-charges", { cityId: 14, thanas: ["Savar"], charge: 120 });
      await releasedPoshak(shop, ["deploy", buildOf("mf-cart-checkout")]);
      await visit(page, "/classic-oxford-shirt/SH-201");
      await expect(checkout.button("Buy Now")).toHaveCount(0);
      await new CatalogPage(page).addToCart({ size: "M" });
      await visit(page, "/checkout");
      await checkout.fillIn({ ...BUYER, address: "Bank Town, Savar" });
      await expect(checkout.amount("Total")).toHaveText("Tk 1,930.00");
      await checkout.placeButton.click();
      await visit(page, `/order-tracking?trackingId=${await orders.confirmedId()}`);
      await expect(orders.main).toContainText("Tk 1,930");
    });

    test("its remotes follow the owner's look", async ({ page, shop, errors }) => {
      errors.allow(/status of 401/);
      await releasedPoshak(shop, ["deploy", ...remotes().map(buildOf)]);
      await publishLook(shop, { preset: "playful", accent: "#0b5d4b" });
      await visit(page, (await findProduct(page.request)).path);
      await page.mouse.move(0, 0);
      const add = page.getByRole("button", { name: "Add to Cart" }).first();
      await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("font-family", /Fredoka/);
      await expect(add).toHaveCSS("border-radius", "12px");
      await expect(add).toHaveCSS("background-color", "rgb(35, 42, 107)");
      await add.hover();
      await expect(add).toHaveCSS("background-color", "rgb(11, 93, 75)");
      await expectAccessible(page);

      const admin = new AdminPage(page);
      await admin.signIn(await addLogin(shop), "/admin/settings");
      const buffer = await admin.heading("Settings").screenshot();
      const logo = { name: "logo.png", mimeType: "image/png", buffer };
      await admin.field("Choose a logo").setInputFiles(logo);
      await expect(page.getByAltText("Your logo")).toBeVisible();
      await admin.button("Save settings").click();
      await expect(page.getByText("Settings saved")).toBeVisible();
      expect(await (await page.request.get("/api/v1/shop")).json()).toMatchObject({
        logo: expect.stringMatching(/logo\.png$/),
        look: { themeColor: "#fffbea" },
      });
    });

    test("its checkout sells when delivery is free, which it knows nothing of", async ({
      page,
      shop,
      request,
    }) => {
      await releasedPoshak(shop, ["deploy", buildOf("mf-cart-checkout")]);
      const headers = { "x-poshak-admin": "1" };
      await request.post("/api/v1/admin/session", { headers, data: await addLogin(shop) });
      await request.put("/api/v1/admin/promises", { headers, data: { freeDeliveryFrom: 1 } });
      await sell(page);
      await expect(page.getByRole("main")).toContainText("Delivery ChargeFree");
    });

    test("its shell sells with today's remotes, or the gate says why not", async ({
      page,
      shop,
    }) => {
      const todays = await liveId(shop, "shell");
      const refusal = await releasedPoshak(shop, ["deploy", buildOf("shell")]).then(
        () => undefined,
        (error) => error.message,
      );
      console.log(`The shell of ${release} ${refusal ? `was refused. ${refusal}` : "went live."}`);
      // A cause is an item of the gate's list, and names the remote that stands in the way.
      if (refusal) expect(refusal).toMatch(/^ {2}- .*\bmf-[\w-]+/m);
      expect(await liveId(shop, "shell")).toBe(refusal ? todays : idOf("shell"));
      await sell(page);
    });

    test.describe("upgraded in place", () => {
      test.use({
        async shop({ openShop }, use) {
          const old = await openShop({ command: commandOf(root) });
          await outputOf(old.poshak(["deploy", ...remotes().map(buildOf)]));
          const teamToken = (await outputOf(old.poshak(["token", "add", "mf-orders"]))).trim();
          await old.stop();
          const upgraded = await openShop({ settings: { DATA_DIR: old.dataDir } });
          await use(Object.assign(upgraded, { teamToken }));
          await upgraded.stop();
        },
      });

      test("its demo shop keeps the teams' releases and tokens, and sells", async ({
        page,
        shop,
      }) => {
        for (const part of remotes()) expect(await liveId(shop, part)).toBe(idOf(part));
        expect(await liveId(shop, "mf-marketing"), "a newly bundled remote").toBeDefined();
        await releasedPoshak(shop, ["deploy", buildOf("mf-orders"), "--preview"], shop.teamToken);
        await sell(page);
      });
    });
  });
}
