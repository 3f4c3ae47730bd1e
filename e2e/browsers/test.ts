import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { packageRoot } from "../src/command";
import { deriveRelease } from "../src/derive-release";
import { LocalShop } from "../src/local-shop";
import { openBrowser } from "./open-browser";
import { Shopper } from "./shopper";

/** WebDriver cannot read a console, so the shell is given a first line that keeps its errors. */
const KEEP_ERRORS = `{
  sessionStorage.errors ??= "";
  // WebKit fails the downloads of a page that is being left.
  let isLeft = false;
  addEventListener("beforeunload", () => { isLeft = true; });
  const keep = (...what) => {
    if (!isLeft) sessionStorage.errors += location.pathname + ": " + what + "\\n";
  };
  console.error = keep;
  addEventListener("error", (event) => keep(event.message));
  addEventListener("unhandledrejection", (event) => keep(event.reason));
  addEventListener("securitypolicyviolation", (event) => keep("blocked " + event.blockedURI));
}`;

export const test = base.extend<{ shopper: Shopper }, { shop: LocalShop }>({
  shop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const shop = await LocalShop.open();
      const build = join(packageRoot, "shell/dist");
      const { entry } = JSON.parse(await readFile(join(build, "remote.json"), "utf8"));
      const code = (text, file) => (file === entry ? KEEP_ERRORS + text : text);
      const { folder } = await deriveRelease(build, shop.dataDir, { code });
      expect(await shop.poshak(["deploy", folder])).toMatchObject({ code: 0 });
      await use(shop);
      await shop.remove();
    },
    { scope: "worker" },
  ],
  async shopper({ shop }, use, { project }) {
    const { driver, close } = await openBrowser(project.name);
    try {
      await use(new Shopper(driver, shop.url));
      expect(await driver.executeScript("return sessionStorage.errors"), "errors").toBe("");
    } finally {
      await close();
    }
  },
});
