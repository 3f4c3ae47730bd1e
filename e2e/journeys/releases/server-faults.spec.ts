import { expect } from "@playwright/test";
import { untilLive } from "../../src/checks";
import { test } from "../../src/test";
import { placeOrder, reachCheckout } from "./shopper";
import { Team } from "./team";

test.use({ ownShop: {} });

/** Makes every page fail on the server as `?fault=` says, which no trial does. */
const SABOTAGE = `
for (const [name, { default: View }] of Object.entries(module.exports.modules)) {
  if (!name.startsWith("pages/") || !name.endsWith("/view")) continue;
  module.exports.modules[name] = { default(props) {
    const { search } = require("react-router-dom").useLocation();
    if (search === "?fault=throw") throw new Error("Broken on purpose");
    if (search === "?fault=exit") process.exit(1);
    while (search === "?fault=loop");
    return View(props);
  } };
}`;

const PAGES = [
  { part: "mf-catalog", path: "/men", crash: "loop" },
  { part: "mf-cart-checkout", path: "/cart", crash: "exit" },
  { part: "mf-orders", path: "/order-tracking", crash: "exit" },
  { part: "mf-content", path: "/about-us", crash: "exit" },
];

test("a remote that throws, hangs or exits on the server is drawn by the browser, and the shop sells", {
  tag: PAGES.map(({ part }) => `@${part}`),
}, async ({ page, shop }) => {
  const team = new Team(shop);
  const code = (text: string, file: string): string =>
    file === "server.cjs" ? text + SABOTAGE : text;
  const builds = await Promise.all(PAGES.map(({ part }) => team.derive(part, { code })));
  await team.run(["deploy", ...builds.map(({ folder }) => folder)]);

  for (const { path, crash } of PAGES) {
    expect(await (await page.request.get(path)).text(), path).toContain("<h1");
    for (const fault of ["throw", crash]) {
      const response = await page.goto(`${path}?fault=${fault}`);
      const html = await response?.text();
      expect(response?.status()).toBe(200);
      expect(html).toContain("<footer");
      expect(html).not.toContain("<h1");
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await untilLive(page);
    }
  }
  await reachCheckout(page, "/classic-oxford-shirt/SH-201", "M");
  await placeOrder(page);

  const parts = await team.parts();
  for (const { part } of PAGES) {
    const messages = parts[part]?.live.errors.map(({ message }) => message).sort();
    expect(messages, part).toEqual(["Broken on purpose", expect.stringContaining("render worker")]);
  }
});
