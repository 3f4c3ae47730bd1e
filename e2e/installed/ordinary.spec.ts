import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { visit } from "../src/checks";
import { COMMAND } from "../src/command";
import { commandIn, test } from "./workplace";

const PLUGINS = ["sass", "svgr", "tailwindcss"].map((name) => `@rsbuild/plugin-${name}@2`);
const RED = "rgb(200, 0, 0)";

test("ordinary code builds without a compiler, and then works in the shop", {
  tag: "@team",
}, async ({ page, workplace, openShop }) => {
  const root = await workplace.folder("mf-club");
  const shop = await openShop();
  const settings = { SHOP_URL: shop.url, DEPLOY_TOKEN: shop.deployToken };
  const run = (...command: string[]) => workplace.run(root, command, settings);

  await run("node", COMMAND, "create-remote", ".");
  await rm(join(root, "src"), { recursive: true });
  await cp(join(import.meta.dirname, "ordinary/mf-club"), root, { recursive: true });
  await run("npm", "install", "--ignore-scripts", await workplace.pack());
  await run("npm", "install", "--ignore-scripts", "--save-dev", "tailwindcss@4", ...PLUGINS);

  await test.step("it builds and deploys with no SQLite", async () => {
    await run("npx", "poshak", "create-remote", "../mf-another");
    await run("npm", "run", "typecheck");
    await run("npm", "run", "build");
    await run("npx", "poshak", "deploy", "dist");
    await expect(run("npm", "test")).rejects.toThrow("npm rebuild better-sqlite3");
  });

  await test.step("nested routes", () => checkRoutes(page, shop.url));
  await test.step("rxjs", () => checkBus(page, shop.url));
  await test.step("styles", () => checkStyles(page, shop.url));

  await test.step("another team's filler, with only Bangla messages", async () => {
    // Inside the club's folder, it finds the same packages.
    const guest = join(root, "mf-guest");
    await cp(join(import.meta.dirname, "ordinary/mf-guest"), guest, { recursive: true });
    await workplace.run(guest, [commandIn(root), "build"]);
    await run("npx", "poshak", "deploy", "mf-guest/dist");
    await checkFillers(page, shop.url);
  });

  await test.step("only a page that nests routes gets the router's matcher", async () => {
    const { modules } = JSON.parse(await readFile(join(root, "dist/remote.json"), "utf8"));
    const codeOf = async (files: string[]) =>
      String(await Promise.all(files.map((file) => readFile(join(root, "dist", file)))));
    expect(await codeOf(modules["pages/club/view"])).toContain("pathnameBase");
    expect(await codeOf(modules["pages/plain/view"])).not.toContain("pathnameBase");
  });

  await test.step("with SQLite, it also tests and develops", async () => {
    await run("npm", "rebuild", "better-sqlite3", "--ignore-scripts=false");
    expect(await run("npm", "test")).toContain("1 passed");
    const development = await openShop({ command: commandIn(root), develop: root });
    await checkRoutes(page, development.url);
    await checkStyles(page, development.url);
    await page.goto("about:blank");
    await development.stop();
  });

  await test.step("a data router's hook is refused by the build", async () => {
    const view = 'export { useLoaderData as default } from "react-router-dom";';
    await writeFile(join(root, "src/pages/plain/view.tsx"), view);
    await expect(run("npm", "run", "build")).rejects.toThrow(
      "src/pages/plain/view.tsx: React Router's useLoaderData cannot work in a remote",
    );
  });
});

async function checkRoutes(page: Page, url: string) {
  const main = page.getByRole("main");
  for (const base of ["/club/gold", "/bn/club/gold"]) {
    const served = await (await page.request.get(`${url}${base}/rewards/tea`)).text();
    expect(served).toContain("Reward tea of gold, with 0 stamps");
    expect(served).toContain("The club: tea");

    await visit(page, url + base);
    await main.getByRole("button", { name: "Stamp" }).click();
    await main.getByRole("link", { name: "Tea" }).click();
    await expect(main).toContainText("Reward tea of gold, with 1 stamps");
    await expect(main).toContainText('Tier gold, loaded for "rewards/tea"');
    await expect(main.getByRole("link", { name: "Tea" })).toHaveAttribute(
      "href",
      `${base}/rewards/tea`,
    );
    await main.getByRole("link", { name: "Back to the club" }).click();
    await expect(page).toHaveURL(url + base);
    await page.goBack();
    await expect(main).toContainText("Reward tea of gold, with 1 stamps");
  }
}

async function checkBus(page: Page, url: string) {
  await visit(page, `${url}/club/gold`);
  await page.getByRole("button", { name: "Leave" }).click({ clickCount: 4 });
  await expect(page.getByRole("main")).toContainText("Logouts heard: 2");
}

async function checkStyles(page: Page, url: string) {
  const frameLooks = () =>
    page.locator("html, body, header, header *, footer, footer *").evaluateAll((elements) =>
      elements.map((element) => {
        const { color, font, padding, letterSpacing, textDecoration } = getComputedStyle(element);
        return [color, font, padding, letterSpacing, textDecoration].join();
      }),
    );
  await visit(page, `${url}/about-us`);
  const untouched = await frameLooks();
  await visit(page, `${url}/club/gold`);
  expect(await frameLooks()).toEqual(untouched);

  const note = page.getByText("Club note");
  await expect(note).toHaveCSS("color", RED);
  await expect(note).toHaveCSS("letter-spacing", "2px");
  await expect(note).toHaveCSS("margin-top", "16px");
  await expect(page.getByText("Club module")).toHaveCSS("border-top-width", "3px");
  const star = page.getByRole("img", { name: "Star" });
  expect(await star.evaluate((element) => element.getAnimations().length)).toBe(1);

  const open = page.getByRole("button", { name: "Open", exact: true });
  await expect(open).not.toHaveCSS("padding-left", "0px");
  await open.click();
  await expect(page.getByText("Club dialog")).toHaveCSS("text-decoration-line", "underline");
  await expect(page.getByText("Club portal")).toHaveCSS("color", RED);
}

async function checkFillers(page: Page, url: string) {
  await visit(page, `${url}/club/gold`);
  const guest = page.getByText("অতিথি");
  const shopText = await page.locator("body").evaluate((body) => {
    const { color, fontFamily, letterSpacing } = getComputedStyle(body);
    return { color, "font-family": fontFamily, "letter-spacing": letterSpacing };
  });
  for (const [property, value] of Object.entries(shopText)) {
    await expect(guest).toHaveCSS(property, value);
  }
  await expect(guest).toHaveCSS("text-decoration-line", "none");
  await expect(guest).toHaveCSS("font-style", "italic");

  const around = page.locator('[data-part="mf-guest"]');
  await expect(around).toHaveCSS("margin-top", "8px");

  const innermost = page.getByText("Club inside the guest");
  await expect(innermost).toHaveCSS("color", RED);
  await expect(innermost).toHaveCSS("font-style", "normal");
}
