import { test as base, expect } from "@playwright/test";
import { ConsoleWatch } from "./console-watch";
import { LocalShop, type ShopOptions } from "./local-shop";
import { enterPreview } from "./preview";
import { RemoteFaults } from "./remote-faults";

export interface JourneyFixtures {
  /** Any console error that a journey has not allowed fails it. */
  errors: ConsoleWatch;
  faults: RemoteFaults;
  /** Set with `test.use` to give each journey a new shop in place of the shared one. */
  ownShop: ShopOptions | undefined;
  /** `BASE_URL`, unless a matrix gives this project another preview of the same shop. */
  previewAt: string | undefined;
  /** The shop that `page` is aimed at. There is none under `BASE_URL`. */
  shop: LocalShop;
  /** That shop, or the one at `BASE_URL`. */
  target: Pick<LocalShop, "url" | "deployToken">;
  /** Starts one more shop, removed when the journey ends. */
  openShop(options?: ShopOptions): Promise<LocalShop>;
}

export interface WorkerFixtures {
  /** Set by `journeysConfig`: the build folder that is deployed on every shop that a journey opens. */
  build: string | undefined;
  /** Starts the worker's demo shop on first use. Journeys that share it may buy, but change nothing else. */
  sharedShop(): Promise<LocalShop>;
}

const { BASE_URL, DEPLOY_TOKEN = "" } = process.env;

export const test = base.extend<JourneyFixtures, WorkerFixtures>({
  build: [undefined, { option: true, scope: "worker" }],
  sharedShop: [
    async ({ build }, use) => {
      let opening: Promise<LocalShop> | undefined;
      await use(() => {
        opening ??= LocalShop.open({ build });
        return opening;
      });
      await (await opening)?.remove();
    },
    { scope: "worker" },
  ],
  ownShop: [undefined, { option: true }],
  async openShop({ build }, use) {
    const shops: LocalShop[] = [];
    await use(async (options) => {
      const shop = await LocalShop.open({ build, ...options });
      shops.push(shop);
      return shop;
    });
    await Promise.all(shops.map((shop) => shop.remove()));
  },
  async shop({ ownShop, openShop, sharedShop }, use) {
    await use(await (ownShop ? openShop(ownShop) : sharedShop()));
  },
  target: BASE_URL
    ? { url: new URL(BASE_URL).origin, deployToken: DEPLOY_TOKEN }
    : ({ shop }, use) => use(shop),
  baseURL: ({ target }, use) => use(target.url),
  previewAt: [BASE_URL, { option: true }],
  async context({ context, previewAt }, use) {
    if (previewAt) await enterPreview(context, previewAt);
    await use(context);
  },
  errors: [
    async ({ context }, use) => {
      const errors = new ConsoleWatch();
      errors.watch(context);
      await use(errors);
      expect(errors.unexpected(), "console errors").toEqual([]);
    },
    { auto: true },
  ],
  async faults({ context, errors, target }, use) {
    await use(new RemoteFaults(context, errors, target));
  },
});
