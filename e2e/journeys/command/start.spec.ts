import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "../../src/test";

test("a busy port or a bad setting stops the start with one line that names it", async ({
  shop,
}) => {
  const cwd = test.info().outputPath();
  const settings = { DATA_DIR: join(cwd, "data") };
  await writeFile(join(cwd, ".env"), "");
  const busy = await shop.poshak(["start", "--empty"], { cwd, settings });
  expect(busy).toMatchObject({
    code: 1,
    stderr: `PORT ${new URL(shop.url).port} is already in use.\n`,
  });

  await writeFile(join(cwd, ".env"), "PUBLIC_URL=my shop\n");
  const bad = await shop.poshak(["start"], { cwd, settings });
  expect(bad).toMatchObject({
    code: 1,
    stderr: "Bad setting PUBLIC_URL: must be an http or https address\n",
  });
});

test("a command run where there is no shop says so", async ({ shop }) => {
  const settings = { DATA_DIR: test.info().outputPath("data") };
  const warningOf = async (options = {}) =>
    (await shop.poshak(["export", "orders"], options)).stderr;
  expect(await warningOf({ settings })).toContain(`no shop at DATA_DIR (${settings.DATA_DIR})`);
  expect(await warningOf()).toBe("");
});

test("the shop reports its health and describes its calls", async ({ request }) => {
  expect((await request.get("/healthz")).status()).toBe(200);
  const { paths } = await (await request.get("/api/openapi.json")).json();
  const specified = Object.keys(paths).filter((path) =>
    /^\/api\/(Master|Product|Order|Subscription)\//.test(path),
  );
  expect(specified).toHaveLength(16);
});
