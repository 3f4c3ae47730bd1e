import { join } from "node:path";
import { startSmtp } from "../../../platform/api/test/stand-ins/smtp";
import { test as base } from "../../src/test";

export const tag = [
  ...["@shell", "@mf-admin", "@mf-content"],
  ...["@mf-catalog", "@mf-cart-checkout", "@mf-orders"],
];

/** Drawn by `draw:labels` in `platform/demo-drawing`. */
export const picture = (name: string) => join(import.meta.dirname, "pictures", `${name}.webp`);

/** Each journey has an empty shop, and that shop has a mail server. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async smtp({}, use) {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.close();
  },
  ownShop: ({ smtp }, use) => use({ empty: true, settings: smtp.settings }),
});
