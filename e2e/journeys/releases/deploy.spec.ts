import { expect, type Page } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { CatalogPage } from "../../src/pages/catalog";
import { test } from "../../src/test";
import { placeOrder, reachCheckout, watchReleases } from "./shopper";
import { Team } from "./team";

test.use({ ownShop: {} });

const tag = ["@mf-catalog", "@mf-cart-checkout", "@mf-orders"];

/** Reloads the listing, and checks its wording both in the server's HTML and once it is live. */
async function expectListingToSay(page: Page, text: string): Promise<void> {
  expect(await (await page.reload())?.text()).toContain(`>${text}<`);
  await untilLive(page);
  await expect(new CatalogPage(page).category(text)).toBeVisible();
}

test("a changed catalog goes live and rolls back while a shopper is in checkout", { tag }, async ({
  page,
  context,
  shop,
}) => {
  const team = new Team(shop);
  const before = await team.parts();
  const original = Object.values(before).map(({ name, live }) => `${name}/${live.release}`);
  const buyerLoaded = watchReleases(page);
  await reachCheckout(page, "/classic-oxford-shirt/SH-201", "M");

  const browsing = await context.newPage();
  await visit(browsing, "/men");
  await team.run(["deploy", await team.buildReworded("mf-catalog", "View All", "Everything")]);
  const browserLoaded = watchReleases(browsing);
  await expectListingToSay(browsing, "Everything");
  const changed = [...browserLoaded].filter((release) => !original.includes(release));
  expect(changed).toEqual([expect.stringMatching(/^mf-catalog\//)]);
  const after = await team.parts();
  const redeployed = Object.keys(after).filter(
    (part) => after[part]?.live.release !== before[part]?.live.release,
  );
  expect(redeployed).toEqual(["mf-catalog"]);

  const [catalog, orders] = [await team.catalogSaying("The lot"), await team.derive("mf-orders")];
  await team.run(["deploy", catalog.folder, orders.folder]);
  await expectListingToSay(browsing, "The lot");

  await test.step("the tab from two deploys ago buys, and browses on, with its own releases", async () => {
    await placeOrder(page);
    await page.getByRole("banner").getByRole("link", { name: "Men", exact: true }).click();
    await expect(new CatalogPage(page).category("View All")).toBeVisible();
    expect(original).toEqual(expect.arrayContaining([...buyerLoaded]));
    expect([...buyerLoaded]).toContain(`mf-orders/${before["mf-orders"]?.live.release}`);
  });

  for (const text of ["Everything", "View All"]) {
    await team.run(["rollback", "mf-catalog"]);
    await expectListingToSay(browsing, text);
  }
});

test("each side of a canary hydrates its own release, and reports its own errors", {
  tag: "@mf-catalog",
}, async ({ page, context, shop, faults }) => {
  const team = new Team(shop);
  const { folder, release } = await team.catalogSaying("Everything");
  await team.run(["deploy", folder, "--canary", "50"]);
  await visit(page, "/men");

  for (const text of ["View All", "Everything"]) {
    const asNewVisitor = async (): Promise<boolean> => {
      await context.clearCookies();
      return (await (await context.request.get("/men")).text()).includes(`>${text}<`);
    };
    await expect.poll(asNewVisitor, { intervals: [10] }).toBe(true);
    const loaded = watchReleases(page);
    await expectListingToSay(page, text);
    expect(loaded.has(`mf-catalog/${release}`)).toBe(text === "Everything");
  }

  const mend = await faults.break("mf-catalog", "500");
  const reported = page.waitForResponse("**/releases/errors");
  await page.reload();
  await reported;
  await mend();
  const listed = await team.run(["releases"]);
  expect(listed).toMatch(/mf-catalog +live +\S+ +\d+ +0 +0\n/);
  expect(listed).toMatch(new RegExp(`mf-catalog +canary 50% +${release} +\\d+ +0 +[1-9]`));
  expect(listed).toMatch(new RegExp(`mf-catalog@${release} +browser`));

  await team.run(["promote", "mf-catalog"]);
  await context.clearCookies();
  await expectListingToSay(page, "Everything");
});
