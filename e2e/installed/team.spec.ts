import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { visit } from "../src/checks";
import { COMMAND, packageRoot } from "../src/command";
import { commandIn, test } from "./workplace";

const REMOTES = [
  { name: "mf-cart-checkout", path: "/cart", view: "src/pages/cart/view.tsx" },
  { name: "mf-lookbook", path: "/lookbook", view: "src/pages/welcome/view.tsx" },
];

for (const { name, path, view } of REMOTES) {
  test(`outside the repository, ${name} develops, tests, builds and deploys`, {
    tag: "@team",
  }, async ({ page, workplace, openShop }) => {
    const root = await workplace.folder(name);
    const run = (...command: string[]) => workplace.run(root, command, settings);
    const shop = await openShop();
    const settings = { SHOP_URL: shop.url, DEPLOY_TOKEN: shop.deployToken };

    if (name === "mf-lookbook") await run("node", COMMAND, "create-remote", ".");
    else
      await cp(join(packageRoot, name), root, {
        recursive: true,
        filter: (file) => !/(node_modules|dist)$/.test(file),
      });
    await run("npm", "install", await workplace.pack());
    await run("npm", "install", "--save-dev", "@playwright/test@1.66", "@axe-core/playwright@4.13");

    const development = await openShop({ command: commandIn(root), develop: root });
    await visit(page, development.url + path);
    const source = await readFile(join(root, view), "utf8");
    await writeFile(join(root, view), source.replace("</Page>", "<p>Shipped alone</p></Page>"));
    await expect(page.getByRole("main")).toContainText("Shipped alone");
    await page.goto("about:blank");
    await development.stop();

    await run("npm", "run", "typecheck");
    expect(await run("npm", "test", "--", "--reporter=verbose")).toMatch(/✓.*view\.test\.tsx/);
    await run("npm", "run", "build");

    const config =
      'import { journeysConfig } from "poshak/qa/config";\nexport default journeysConfig("journeys");\n';
    await writeFile(join(root, "playwright.config.ts"), config);
    await writeFile(
      join(await workplace.folder(`${name}/journeys`), "shop.spec.ts"),
      'import "poshak/qa/shop-journeys";\n',
    );
    expect(await run("npx", "poshak", "deploy", "dist", "--verify", "npx playwright test")).toMatch(
      /✓.*buys it and tracks/,
    );
    await visit(page, shop.url + path);
    await expect(page.getByRole("main")).toContainText("Shipped alone");
    // The page is still fetching the next one's code, and its shop is removed before it closes.
    await page.goto("about:blank");
  });
}
