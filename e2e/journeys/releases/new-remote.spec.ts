import { expect } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { test } from "../../src/test";
import { Team } from "./team";

test.use({ ownShop: {} });

test("a new remote's page is served by the same shell, and outlives a shell deploy and a restart", {
  tag: "@shell",
}, async ({ page, request, shop }) => {
  const team = new Team(shop);
  const shell = (await team.parts()).shell?.live.release;
  expect((await request.get("/lookbook")).status()).toBe(404);

  await team.run(["deploy", await team.buildScaffolded("mf-lookbook")]);
  const html = await (await request.get("/lookbook")).text();
  expect(html).toMatch(/<h1[^>]*>Welcome to mf-lookbook/);
  expect(html).toContain(`/releases/shell/${shell}/`);
  await visit(page, "/lookbook");
  await expect(page.getByText(/This shop's menus: MEN/)).toBeVisible();

  const { folder, release } = await team.derive("shell");
  await team.run(["deploy", folder]);
  await shop.stop();
  await shop.start();
  expect(await (await page.reload())?.text()).toContain(`/releases/shell/${release}/`);
  await untilLive(page);
  await expect(page.getByRole("heading", { name: "Welcome to mf-lookbook" })).toBeVisible();

  expect(await team.run(["rollback", "mf-lookbook"])).toContain("has left the shop");
  expect((await request.get("/lookbook")).status()).toBe(404);
});
