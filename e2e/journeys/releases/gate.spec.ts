import { randomBytes } from "node:crypto";
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Manifest } from "poshak/internal/federation/release";
import { visit } from "../../src/checks";
import type { Edits } from "../../src/derive-release";
import { test } from "../../src/test";
import { Team } from "./team";

test.use({ ownShop: {} });

const routedTo = (path: string): Edits => ({
  manifest: ({ routes }: Manifest) => ({
    routes: routes.flatMap((route, position) =>
      position === 0 ? [route, { ...route, path }] : route,
    ),
  }),
});

const appending = (target: string, text: string): Edits => ({
  code: (code, file) => (file === target ? `${code}\n${text}` : code),
});

const REFUSALS: [part: string, edits: Edits, cause: RegExp][] = [
  ["mf-content", { manifest: () => ({ contract: 99 }) }, /mf-content needs contract version 99/],
  [
    "mf-content",
    { manifest: () => ({ shared: { "react-router-dom": ["useBlocker"] } }) },
    /mf-content uses useBlocker from "react-router-dom"/,
  ],
  [
    "shell",
    { manifest: ({ shared }) => ({ shared: { ...shared, "react-hot-toast": [] } }) },
    /mf-cart-checkout uses toast from "react-hot-toast"/,
  ],
  ["mf-content", routedTo("/:year/:slug"), /mf-content's route \S+ collides with mf-catalog's/],
  ["mf-content", routedTo("/api/openapi.json"), /takes a reserved path/],
  ["mf-content", { manifest: () => ({ slots: [] }) }, /no longer fill the shell's slot home-video/],
  [
    "mf-content",
    appending("remoteEntry.js", `// ${randomBytes(120_000).toString("base64")}`),
    /mf-content's entry script is \d+ kB, over its budget/,
  ],
  [
    "mf-catalog",
    appending(
      "server.cjs",
      `module.exports.modules["pages/product/view"] = { default: () => window.title };`,
    ),
    /mf-catalog fails to render \/[\w-]+\/[A-Z]{2}-\d+: window is not defined/,
  ],
];

test("each refusal names its cause and changes nothing", {
  tag: ["@shell", "@mf-catalog", "@mf-content"],
}, async ({ page, shop }) => {
  const team = new Team(shop);
  const history = async (): Promise<unknown> =>
    JSON.parse(await team.run(["releases", "--json"])).history;
  const before = await history();

  for (const [part, edits, cause] of REFUSALS) {
    const { folder } = await team.derive(part, edits);
    expect(await team.refused(["deploy", folder])).toMatch(cause);
  }

  const deploy = ["deploy", (await team.derive("mf-content")).folder];
  const ordersToken = (await team.run(["token", "add", "mf-orders"])).trim();
  expect(await team.refused(deploy, { DEPLOY_TOKEN: ordersToken })).toContain("for mf-orders only");
  await team.run(["token", "remove", "mf-orders"]);
  expect(await team.refused(deploy, { DEPLOY_TOKEN: ordersToken })).toContain("does not know");
  await appendFile(join(...deploy.slice(1), "remoteEntry.js"), " ");
  expect(await team.refused(deploy)).toContain("remoteEntry.js does not match its hash");

  expect(await history()).toEqual(before);
  await visit(page, "/about-us");
});

test("a warning is printed once, and stops nothing", { tag: "@mf-orders" }, async ({ shop }) => {
  const { folder } = await new Team(shop).derive("mf-orders", {
    manifest: () => ({ slots: ["product-bellow"] }),
  });
  const { code, stdout, stderr } = await shop.poshak(["deploy", folder, "--verify", "true"]);
  expect(code, stderr).toBe(0);
  expect(stdout).toContain("is live");
  expect(stderr.match(/^Warning: .*The nearest is product-below\./gm)).toHaveLength(1);
});

test("a shop that is killed in mid-deploy comes back as it was", { tag: "@mf-content" }, async ({
  page,
  shop,
}) => {
  const team = new Team(shop);
  const before = (await team.parts())["mf-content"]?.live.release;
  // The bundle announces that its trial has begun, then holds the trial up.
  const stall = `console.log("On trial"); module.exports.modules["pages/about/loader"] = { loader: () => new Promise(() => {}) };`;
  const { folder } = await team.derive("mf-content", appending("server.cjs", stall));
  const deploying = team.refused(["deploy", folder]);
  await expect.poll(() => shop.output, { intervals: [50] }).toContain("On trial");
  await shop.stop("SIGKILL");
  expect(await deploying).toContain("did not answer");

  await shop.start();
  expect((await team.parts())["mf-content"]?.live.release).toBe(before);
  await visit(page, "/about-us");
});
