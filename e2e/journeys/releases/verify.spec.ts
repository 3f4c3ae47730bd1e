import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { COMMAND } from "../../src/command";
import { test } from "../../src/test";
import { Team } from "./team";

test.skip(!process.env.LONG, "Runs in `npm run test:long -- releases`.");
test.describe.configure({ timeout: 600_000 });
test.use({ ownShop: {} });

const PURCHASE = "purchase: a shopper finds a product, buys it and tracks the order";

test("--verify with no command runs the journeys that cross the part, and then deploys it", {
  tag: "@mf-admin",
}, async ({ shop }) => {
  const team = new Team(shop);
  const { folder, release } = await team.derive("mf-admin");
  const printed = await team.run(["deploy", folder, "--verify"]);
  expect(printed).toContain(`✓  ${PURCHASE}`);
  expect(printed).not.toContain("wishlist:");
  expect((await team.parts())["mf-admin"]?.live.release).toBe(release);
});

test("a pipeline that stops `poshak verify` stops its journeys too", {
  tag: "@mf-admin",
}, async ({ shop }) => {
  const { folder } = await new Team(shop).derive("mf-admin");
  const child = spawn(process.execPath, [COMMAND, "verify", folder], {
    cwd: shop.dataDir,
    env: { ...process.env, SHOP_URL: shop.url, DEPLOY_TOKEN: shop.deployToken },
  });
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  await once(child.stdout, "data");
  child.kill();
  // The output closes only when Playwright, which shares it, has gone too.
  expect(await once(child, "close")).toEqual([1, null]);
  expect(printed).not.toContain(PURCHASE);
});

test("a matrix finds the other part's release with which the shop cannot sell", {
  tag: ["@mf-admin", "@mf-orders", "@mf-content"],
}, async ({ shop }) => {
  const team = new Team(shop);
  const code = (text: string) => text.replaceAll("Order Placed Successfully!", "Hmm");
  const [mute, orders, content, admin] = await Promise.all([
    team.derive("mf-orders", { code }),
    ...["mf-orders", "mf-content", "mf-admin"].map((part) => team.derive(part)),
  ]);
  await team.run(["deploy", mute.folder]);
  await team.run(["deploy", orders.folder]);
  await team.run(["deploy", content.folder, "--canary", "10"]);

  const DEPLOY_TOKEN = (await team.run(["token", "add", "mf-admin"])).trim();
  const run = await shop.poshak(["verify", admin.folder, "--matrix"], {
    settings: { DEPLOY_TOKEN },
  });
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining("The journeys failed") });
  expect(run.stdout).toContain(`  ✓  ✓  ✗  ${PURCHASE}`);
  expect(run.stdout).toContain(`2  canary mf-content (${content.release})`);
  expect(run.stdout).toContain(`3  previous mf-orders (${mute.release})`);

  const read = (file: string) => readFile(join(shop.dataDir, file), "utf8");
  expect(await read("test-results/junit.xml")).toMatch(/<testsuites [^>]*failures="1"/);
  expect(await read("playwright-report/index.html")).toContain("Playwright Test Report");
  expect((await team.parts())["mf-admin"]?.live.release).not.toBe(admin.release);
});
