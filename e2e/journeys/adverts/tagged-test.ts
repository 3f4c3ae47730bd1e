import { LocalShop } from "../../src/local-shop";
import { test as base } from "../../src/test";
import { startTagHosts, type TagHosts } from "../../test/tags/tag-hosts";

/** One shop for a file's journeys, with both tags set up. */
export const test = base.extend<{ tags: TagHosts }, { tagged: [LocalShop, TagHosts] }>({
  tagged: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const hosts = await startTagHosts();
      const shop = await LocalShop.open({ settings: hosts.settings });
      await use([shop, hosts]);
      await shop.remove();
      hosts.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  shop: ({ tagged: [shop] }, use) => use(shop),
  async tags({ tagged: [, hosts] }, use) {
    hosts.forget();
    await use(hosts);
  },
});
