import { utimes } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";

test.use({ ownShop: { empty: true } });

test("an untrusted proxy and an old backup are warned of, at the start and on the dashboard", async ({
  page,
  shop,
  request,
  errors,
}) => {
  errors.allow(/401/);
  expect(shop.output).not.toMatch(/TRUST_PROXY|No backup/);
  const login = await addLogin(shop);
  await request.get("/healthz", { headers: { "x-forwarded-for": "203.0.113.9" } });
  const file = join(shop.dataDir, "shop.backup");
  await shop.poshak(["backup", file]);
  const longAgo = new Date(Date.now() - 9 * 24 * 60 * 60_000);
  await utimes(file, longAgo, longAgo);
  await shop.stop();
  await shop.poshak(["restore", file, "--force"]);
  await shop.start();
  expect(shop.output).toMatch(/Warning: .*TRUST_PROXY.*\nWarning: No backup .* for 9 days/);

  await new AdminPage(page).signIn(login);
  await expect(page.getByText("No backup has been made for 9 days")).toBeVisible();
  await shop.poshak(["backup", file]);
  await page.reload();
  await expect(page.getByText("TRUST_PROXY")).toBeVisible();
  await expect(page.getByText("No backup")).toBeHidden();
});
