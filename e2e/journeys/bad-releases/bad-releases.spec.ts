import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Team } from "../releases/team";
import { Crowd } from "./crowd";
import { ON_THE_SERVER, THROWS_AT_ONCE } from "./sabotage";
import { BEHIND_A_PROXY, productPaths, test } from "./test";

test.skip(!process.env.LONG, "Runs in `npm run test:long -- releases`.");
test.describe.configure({ timeout: 40 * 60_000 });

const PATIENTLY = { timeout: 5 * 60_000, intervals: [250] };
const WAYS = {
  "as a canary": { flags: ["--canary", "50"], ruling: "end canary" },
  "deployed to all": { flags: [], ruling: "fall back" },
};

const appended = (sabotage: string) => ({
  code: (text: string, file: string) => (file === "server.cjs" ? text + sabotage : text),
});

async function expectSelling(crowd: Crowd) {
  const tried = () => crowd.orders.placed + crowd.orders.failed.length;
  await expect.poll(tried, PATIENTLY).toBeGreaterThan(tried() + 5);
  expect(crowd.orders.failed).toEqual([]);
  expect(crowd.views.filter(({ status }) => status !== 200)).toEqual([]);
}

/** Deploys it, and then only watches. */
async function expectEnded(team: Team, crowd: Crowd, folder: string, { flags, ruling }) {
  const { release } = JSON.parse(await readFile(join(folder, "remote.json"), "utf8"));
  const before = (await team.parts())["mf-catalog"].live.release;
  await team.run(["deploy", folder, ...flags]);
  await expect.poll(() => team.rulings(), PATIENTLY).not.toEqual([]);
  await expectSelling(crowd);

  const rulings = await team.rulings();
  expect(rulings).toMatchObject([{ action: ruling, reason: expect.stringContaining(release) }]);
  const catalog = (await team.parts())["mf-catalog"];
  expect(catalog).toMatchObject({ live: { release: before }, canary: null });
  const views = crowd.viewsOf(release);
  const seconds = ((views.at(-1).at - views[0].at) / 1000).toFixed(1);
  console.log(`${views.length} views in ${seconds} s, ${crowd.orders.placed} orders.`);
  console.log(rulings[0].reason);
}

async function expectRefused(team: Team, crowd: Crowd, args: string[], cause: string | RegExp) {
  const releases = async () => Object.values(await team.parts()).map(({ live }) => live.release);
  const before = await releases();
  crowd.read();
  expect(await team.refused(["deploy", ...args])).toMatch(cause);
  expect(await releases()).toEqual(before);
  await expectSelling(crowd);
}

for (const [way, how] of Object.entries(WAYS)) {
  for (const [fault, sabotage] of Object.entries(ON_THE_SERVER)) {
    test(`a release that ${fault} is ended, ${way}`, async ({ team, crowd }) => {
      const { folder } = await team.derive("mf-catalog", appended(sabotage));
      crowd.read();
      await expectEnded(team, crowd, folder, how);
    });
  }

  test(`a release that throws in the browser is ended, ${way}`, async ({
    team,
    crowd,
    browser,
  }) => {
    const folder = await team.buildEdited(
      "mf-catalog",
      "src/pages/product/view.tsx",
      "const messages =",
      `if (typeof document === "object") throw new Error("Broken on purpose"); const messages =`,
    );
    crowd.browse(browser);
    await expectEnded(team, crowd, folder, how);
  });
}

test("the gate refuses a release that throws from its first page", async ({ team, crowd }) => {
  const { folder } = await team.derive("mf-catalog", appended(THROWS_AT_ONCE));
  await expectRefused(team, crowd, [folder], "Broken on purpose");
});

test("the gate refuses a release that drops a needed route", async ({ team, crowd }) => {
  const route = "src/pages/cart/route.json";
  const folder = await team.buildEdited("mf-cart-checkout", route, '"/cart"', '"/bag"');
  await expectRefused(team, crowd, [folder], /\/cart\b/);
});

test("--verify refuses a release whose Add to Cart does nothing", async ({ team, crowd }) => {
  const source = "src/buying/add-to-cart.tsx";
  const folder = await team.buildEdited(
    "mf-catalog",
    source,
    "const id =",
    "return true; const id =",
  );
  await expectRefused(team, crowd, [folder, "--verify"], "The journeys failed");
});

test("fifty good releases end none", async ({ team, crowd, browser }) => {
  const parts = ["mf-catalog", "shell", "mf-cart-checkout", "mf-catalog", "mf-content"];
  crowd.read();
  crowd.browse(browser);
  for (let turn = 0; turn < 50; turn++) {
    const part = parts[turn % parts.length];
    const { folder, release } = await team.derive(part);
    const isCanary = turn % 2 === 0;
    await team.run(["deploy", folder, ...(isCanary ? ["--canary", "50"] : [])]);
    await expect.poll(() => crowd.viewsOf(release).length, PATIENTLY).toBeGreaterThan(50);
    // The others run on, beside later canaries, until their part's next release.
    if (turn % 4 === 0) await team.run(["promote", part]);
  }
  await expectSelling(crowd);
  expect(await team.rulings()).toEqual([]);
  console.log(
    `${crowd.views.length} views, ${crowd.browsed} in a browser, ${crowd.orders.placed} orders.`,
  );
});

test("an API outage ends no canary and no new release", async ({
  shop: backend,
  openShop,
  request,
  browser,
}) => {
  const shop = await openShop({ settings: { ...BEHIND_A_PROXY, API_URL: backend.url } });
  const team = new Team(shop);
  const canary = await team.derive("mf-catalog");
  await team.run(["deploy", (await team.derive("shell")).folder]);
  await team.run(["deploy", canary.folder, "--canary", "50"]);
  const crowd = new Crowd(shop.url, await productPaths(request));
  const answered = (status: number) => () =>
    crowd.viewsOf(canary.release).filter((view) => view.status === status).length;
  try {
    crowd.read();
    crowd.browse(browser);
    await expect.poll(answered(200), PATIENTLY).toBeGreaterThan(20);
    await backend.stop();
    await expect.poll(answered(503), PATIENTLY).toBeGreaterThan(200);
    await backend.start();
    await expect.poll(answered(200), PATIENTLY).toBeGreaterThan(answered(200)() + 100);
  } finally {
    await crowd.leave();
  }
  expect(await team.rulings()).toEqual([]);
  expect((await team.parts())["mf-catalog"].canary?.release).toBe(canary.release);
  console.log(`${answered(503)()} of the canary's views failed.`);
});
