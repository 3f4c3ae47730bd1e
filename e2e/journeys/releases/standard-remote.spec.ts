import { execFile } from "node:child_process";
import { cp, symlink } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, type Page } from "@playwright/test";
import { REMOTE_DEADLINE_MS } from "poshak/internal/federation/release-path";
import { untilLive, visit } from "../../src/checks";
import { packageRoot } from "../../src/command";
import { test } from "../../src/test";
import { Team } from "./team";

test.use({ ownShop: {} });

const RSBUILD = "node_modules/@rsbuild/core/bin/rsbuild.js";
const GREEN = "rgb(0, 80, 0)";

/** Builds both editions of the fixture with Rsbuild's own command, outside this repository. */
async function buildEditions(root: string): Promise<string[]> {
  await cp(join(packageRoot, "e2e/test/standard-remote"), root, { recursive: true });
  // In place of an install, which would need the network.
  await symlink(join(packageRoot, "platform/remote-kit/node_modules"), join(root, "node_modules"));
  const builds = ["first", "second"].map(async (EDITION) => {
    const options = { cwd: root, env: { ...process.env, EDITION } };
    await promisify(execFile)(process.execPath, [RSBUILD, "build"], options);
    return join(root, EDITION);
  });
  return Promise.all(builds);
}

async function expectStampEarns(page: Page, edition: string): Promise<void> {
  await page.getByRole("button", { name: "Stamps: 0 of 10" }).click();
  await expect(page.getByText(`A reward of the ${edition} edition`)).toHaveCSS("color", GREEN);
  const shared = await page.evaluate(() => {
    const { __FEDERATION__, stampsLibraries } = window;
    const [[version, react]] = Object.entries(__FEDERATION__.__SHARE__.shell.default.react);
    const { useState, version: real } = react.lib();
    const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
    return {
      ownCopies: fetched.filter((name) => name.includes("lib-react")),
      isSame: useState === stampsLibraries.useState,
      hasRealVersion: version === real,
    };
  });
  expect(shared).toEqual({ ownCopies: [], isSame: true, hasRealVersion: true });
}

test("a remote made with federation's own tools joins the shop, fails alone and rolls back", {
  tag: "@shell",
}, async ({ page, context, request, shop, faults, errors }) => {
  const team = new Team(shop);
  const [first = "", second = ""] = await buildEditions(join(shop.dataDir, "stamps"));
  const heading = page.getByRole("heading", { level: 1 });
  expect(await team.run(["deploy", first])).toContain("https://stamps.example");

  await test.step("its page has a title, props, its own styles and the shop's router", async () => {
    expect(await (await request.get("/stamps/gold")).text()).toMatch(/<title[^>]*>Stamp card \|/);
    await visit(page, "/bn/stamps/gold");
    await expect(heading).toHaveText("Card gold, bn, first edition");
    await expect(page).toHaveTitle(/^স্ট্যাম্প কার্ড \|/);
    await expect(page.locator("head title")).toHaveCount(1);
    await expect(heading).toHaveCSS("color", GREEN);
    await expect(page.getByRole("contentinfo").getByRole("link").first()).not.toHaveCSS(
      "color",
      GREEN,
    );
    await expectStampEarns(page, "first");
    await page.getByRole("link", { name: "Rules" }).click();
    await expect(page).toHaveURL("/bn/stamps/gold/rules");
    await page.getByRole("link", { name: "Earn more" }).click();
    await expect(page).toHaveURL("/bn/men");
    expect(await page.evaluate(() => "stampsLibraries" in window)).toBe(true);
  });

  await test.step("it fills a slot", async () => {
    await page.goto("/classic-oxford-shirt/SH-201");
    await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
    await expect(page.getByText("SH-201 earns a stamp")).toHaveCSS("color", GREEN);
    await expect(heading).not.toHaveCSS("color", GREEN);
  });

  await test.step("an open tab keeps its release through a deploy and a rollback", async () => {
    await visit(page, "/stamps/gold");
    await team.run(["deploy", second]);
    const other = await context.newPage();
    await visit(other, "/stamps/gold");
    await expectStampEarns(page, "first");
    await team.run(["rollback", "stamps"]);
    await expectStampEarns(other, "second");
    await other.reload();
    await expectStampEarns(other, "first");
    await other.close();
  });

  await test.step("a script that is missing, altered or hung fails its page until Retry", async () => {
    await page.clock.install();
    for (const [fault, file] of [
      ["404", "remoteEntry.js"],
      ["hung", "remoteEntry.js"],
      ["tampered", "static/js/async/*Card.js"],
    ] as const) {
      const mend = await faults.break("stamps", fault, file);
      await page.goto("/stamps/gold", { waitUntil: "domcontentloaded" });
      if (fault === "hung") {
        await expect(page.locator("script[src$='remoteEntry.js'][src*='/stamps/']")).toBeAttached();
        await page.clock.fastForward(REMOTE_DEADLINE_MS);
      }
      await expect(heading).toHaveText("Something went wrong!");
      expect(await page.evaluate(() => "tampered" in window)).toBe(false);
      await mend();
      await page.getByRole("button", { name: "Retry" }).click();
      await untilLive(page);
      await expect(heading).toHaveText("Card gold, en, first edition");
    }
  });

  await test.step("a component that throws is reported against its release", async () => {
    errors.allow(/The card is torn/);
    await page.goto("/stamps/torn");
    await expect(heading).toHaveText("Something went wrong!");
    await expect(page.getByRole("banner")).toBeVisible();
    await expect
      .poll(async () => (await team.parts()).stamps?.live.errors.map(({ message }) => message))
      .toContain("The card is torn.");
  });
});
