import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { MANIFEST_FILE, type Manifest } from "poshak/internal/federation/release";
import { packageRoot } from "../../src/command";

/** In kB after brotli. `page` is the entry and all that the heaviest page or slot needs to open. */
const BUDGETS = {
  shell: { page: 112, scripts: 155, styles: 7 },
  "mf-catalog": { page: 44, scripts: 134, styles: 8 },
  "mf-cart-checkout": { page: 57, scripts: 108, styles: 5 },
  "mf-orders": { page: 40, scripts: 68, styles: 4 },
  "mf-content": { page: 35, scripts: 80, styles: 4 },
  "mf-marketing": { page: 26, scripts: 37, styles: 2 },
  "mf-admin": { page: 215, scripts: 740, styles: 12 },
};

for (const [part, budget] of Object.entries(BUDGETS)) {
  test(`${part} stays within its byte budgets`, { tag: `@${part}` }, () => {
    const text = readFileSync(join(packageRoot, part, "dist", MANIFEST_FILE), "utf8");
    const { entry, modules, files }: Manifest = JSON.parse(text);
    const kilobytes = (names: string[]) =>
      [...new Set(names)].reduce(
        (sum, name) => sum + (files[`${name}.br`] ?? files[name]!).bytes,
        0,
      ) / 1000;
    const ending = (suffix: string) => Object.keys(files).filter((name) => name.endsWith(suffix));
    const pages = Object.keys(modules).map((name) =>
      [name, name.replace(/view$/, "loader"), "messages/bn"].flatMap((one) => modules[one] ?? []),
    );

    const heaviest = Math.max(...[[], ...pages].map((chunks) => kilobytes([entry, ...chunks])));
    expect.soft(heaviest, "heaviest page").toBeLessThanOrEqual(budget.page);
    expect.soft(kilobytes(ending(".js")), "all scripts").toBeLessThanOrEqual(budget.scripts);
    expect.soft(kilobytes(ending(".css")), "styles").toBeLessThanOrEqual(budget.styles);
  });
}
