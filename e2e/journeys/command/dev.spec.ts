import { readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { packageRoot } from "../../src/command";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { test } from "../../src/test";

test("a new remote runs with hot reload among the others, against a running shop's API", async ({
  page,
  shop,
  openShop,
}) => {
  const root = test.info().outputPath("mf-lookbook");
  expect(await shop.poshak(["create-remote", root])).toMatchObject({ code: 0 });
  await symlink(join(packageRoot, "mf-catalog/node_modules"), join(root, "node_modules"));
  const development = await openShop({ develop: root, settings: { API_URL: shop.url } });

  await visit(page, `${development.url}/lookbook`);
  await expect(page.getByRole("main")).toContainText("This shop's menus: MEN, WOMEN");
  const frame = new FramePage(page);
  await frame.newsletterField.fill("still here");
  const view = join(root, "src/pages/welcome/view.tsx");
  await writeFile(view, (await readFile(view, "utf8")).replace("</Page>", "<p>Edited</p></Page>"));
  await expect(page.getByRole("main")).toContainText("Edited");
  await expect(frame.newsletterField).toHaveValue("still here");

  await page.getByText("Outline remotes").click();
  const label = await page
    .locator("[data-part=mf-lookbook]")
    .evaluate((area) => getComputedStyle(area, "::after").content);
  expect(label).toBe('"mf-lookbook development"');

  // Only React's development mode reports bad keys and mismatched attributes.
  for (const path of ["/", "/men", "/checkout"]) await visit(page, development.url + path);
  await frame.footer.getByRole("link", { name: "New Arrival" }).click();
  await untilLive(page);
  const catalog = new CatalogPage(page);
  await catalog.open("Classic Oxford Shirt");
  await catalog.addToCart({ size: "M" });
  await expect(frame.toast("Product Added")).toBeVisible();
  await expect(frame.bag).toContainText("1");
});
