import { execFile } from "node:child_process";
import { once } from "node:events";
import { cp, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { packageRoot } from "../../src/command";
import { test as base } from "../../src/test";
import { Team } from "./team";

const MARKUP = "</script><b>ঈদ</b> & more";
const PRODUCT = "/classic-oxford-shirt/SH-201";

/** The linked packages lie outside the remote's folder, where Vite reads nothing by default. */
const TESTS_CONFIG = `
import { testsConfig } from "poshak/remote-kit/testing/config";
const projects = testsConfig().test.projects.map((one) => ({ ...one, server: { fs: { allow: [".", ${JSON.stringify(packageRoot)}] } } }));
export default { test: { projects } };`;

const test = base.extend<{ teamApi: { url: string; asked: string[]; down: boolean } }>({
  async teamApi({ shop }, use) {
    const api = { url: "", asked: [] as string[], down: false };
    const server = createServer(({ method, url }, reply) => {
      api.asked.push(`${method} ${url}`);
      reply.setHeader("access-control-allow-origin", "*");
      if (api.down) reply.destroy();
      else if (url === "/away") reply.writeHead(302, { location: `${shop.url}/healthz` }).end();
      else reply.end({ "/bonus": "50", "/huge": "1".repeat(1_000_001) }[url ?? ""] ?? "12");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    api.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await use(api);
    server.close();
    server.closeAllConnections();
  },
});

test.use({ ownShop: {} });

test("a remote's origins open only where it runs, and its settings stay text", {
  tag: "@shell",
}, async ({ request, shop }) => {
  const team = new Team(shop);
  const declaring = (part: string, apiUrl: string) =>
    team.derive(part, {
      manifest: ({ routes }) => ({
        routes: [...routes, { ...routes[0]!, path: `/campaign-of-${part}`, frame: false }],
        needs: { settings: { apiUrl, note: "" }, origins: { connect: [{ setting: "apiUrl" }] } },
      }),
    });
  const allowed = async (path: string) =>
    /connect-src ([^;]*)/.exec(
      (await request.get(path)).headers()["content-security-policy"] ?? "",
    )?.[1];

  const content = await declaring("mf-content", "https://content.example/v1");
  const admin = await declaring("mf-admin", "https://office.example");
  expect(await team.run(["deploy", content.folder, admin.folder])).toContain(
    "New origin for mf-content: https://content.example (connect)",
  );
  expect(await allowed("/cart")).toBe("'self' https://content.example");
  expect(await allowed("/campaign-of-mf-content")).toBe("'self' https://content.example");
  expect(await allowed("/admin/sign-in")).toBe("'self' https://office.example");

  const change = ["settings", "mf-content", "apiUrl=https://test.example", `note=${MARKUP}`];
  expect(await team.run(change)).toContain("New origin for mf-content: https://test.example");
  expect(await allowed("/")).toBe("'self' https://test.example");
  expect(await (await request.get("/")).text()).toContain(MARKUP.replaceAll("<", "\\u003c"));
  expect(await team.refused(["settings", "mf-content", "nope=1"])).toContain("No setting is named");
  expect(await team.run(["settings", "mf-content", "--reset", "apiUrl"])).toMatch(
    /apiUrl +"https:\/\/content.example\/v1" +default/,
  );
  expect(JSON.parse(await team.run(["settings", "mf-content", "--json"])).settings).toContainEqual({
    name: "note",
    value: MARKUP,
    default: "",
    source: "shop",
  });
});

test("a remote calls its own API from loaders, a view and its start, in a shop and at a desk", {
  tag: "@long",
}, async ({ page, request, shop, teamApi, errors, openShop }) => {
  test.skip(!process.env.LONG, "It builds a remote.");
  test.setTimeout(600_000);
  const team = new Team(shop);
  const root = join(shop.dataDir, "mf-loyalty");
  await team.run(["create-remote", "mf-loyalty"]);
  await cp(join(packageRoot, "e2e/test/points-remote"), join(root, "src"), { recursive: true });
  const build = await team.build(root);

  expect(await team.refused(["deploy", build])).toContain("which has no origin");
  const setApi = ["--set", `apiUrl=${teamApi.url}`];
  expect(await team.run(["deploy", build, ...setApi])).toContain(`${teamApi.url} (connect)`);
  expect(await (await request.get("/points")).text()).toContain(">12 points<");
  expect(await (await request.get(PRODUCT)).text()).toContain(">Earn 12 points<");

  await team.run(["settings", "mf-loyalty", "rate=2", `greeting=${MARKUP}`]);
  await visit(page, "/points");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await expect(page.getByText("24 points")).toBeVisible();
  await page.getByRole("link", { name: "Bonus" }).click();
  await expect(page.getByText("100 points")).toBeVisible();
  await expect.poll(() => teamApi.asked).toContain("POST /started");

  for (const [address, answer] of [
    [`${teamApi.url}/bonus`, "50"],
    [`${teamApi.url}/away`, "a redirect, which is not followed"],
    [`${teamApi.url}/huge`, "sent more than 1 MB"],
    [`${shop.url}/healthz`, "Add it to origins.connect in src/needs.json."],
  ] as const) {
    await page.getByLabel("Address", { exact: true }).fill(address);
    await page.getByRole("button", { name: "Ask" }).click();
    await expect(page.getByLabel("Answer")).toContainText(answer);
  }

  await test.step("its types, its view tests and its development server", async () => {
    await writeFile(join(root, "vitest.config.ts"), TESTS_CONFIG);
    const env = { ...process.env, POINTS_API: teamApi.url };
    for (const [tool = "", ...args] of [["tsc"], ["vitest", "run", "pages/points"]]) {
      await promisify(execFile)(join(packageRoot, "node_modules/.bin", tool), args, {
        cwd: root,
        env,
      }).catch((error) => expect(error.stdout + error.stderr).toBeUndefined());
    }
    const desk = await openShop({ develop: root, args: [...setApi, "--set", "rate=3"] });
    expect(await (await request.get(`${desk.url}/points`)).text()).toContain(">36 points<");
  });

  await test.step("with its API down, only its own areas fail", async () => {
    errors.allow(/ERR_EMPTY_RESPONSE|did not answer/);
    teamApi.down = true;
    expect((await request.get("/points?ask=more")).status()).toBe(503);
    await visit(page, PRODUCT);
    await expect(page.getByRole("heading", { name: "Classic Oxford Shirt" })).toBeVisible();
    await expect(page.getByText(/^Earn/)).toHaveCount(0);
    expect(await team.run(["releases"])).toContain(`${teamApi.url} did not answer.`);
  });
});
