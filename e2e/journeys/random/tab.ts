import { type BrowserContext, expect, type Page } from "@playwright/test";
import { untilLive } from "../../src/checks";
import { shopper } from "../../test/shopper";

const LOADED = { waitUntil: "domcontentloaded" } as const;

/** A browser tab whose scripts can be held back, on every page, until they are let through. */
export class Tab {
  readonly ui: ReturnType<typeof shopper>;
  #held: { until: Promise<void>; release(): void } | undefined;

  private constructor(readonly page: Page) {
    this.ui = shopper(page);
  }

  static async open(context: BrowserContext) {
    const tab = new Tab(await context.newPage());
    await tab.page.route("**/*.js", async (route) => {
      await tab.#held?.until;
      await route.continue();
    });
    await tab.goTo("/men");
    return tab;
  }

  get isHeld() {
    return this.#held !== undefined;
  }

  get url() {
    return new URL(this.page.url());
  }

  async reload({ held }: { held: boolean }) {
    if (held && !this.#held) {
      let release = () => {};
      const until = new Promise<void>((resolve) => {
        release = resolve;
      });
      this.#held = { until, release };
    }
    await this.page.reload(LOADED);
    await this.#arrive();
  }

  async comeAlive() {
    this.#held?.release();
    this.#held = undefined;
    await untilLive(this.page);
  }

  /** By a link if the page has one, and else by its address. */
  async goTo(path: string) {
    if (this.url.pathname === path) return;
    const link = this.page.locator(`:is(main, header, footer) a[href="${path}"]:visible`).first();
    if (await link.count()) await link.click();
    else await this.page.goto(path, LOADED);
    await this.#arriveAt(path);
  }

  async back() {
    const path = await this.page.evaluate(() => {
      const { navigation } = window as any;
      const before = navigation.entries()[navigation.currentEntry.index - 1];
      return before && new URL(before.url).pathname;
    });
    if (!path) return;
    const loaded = this.isHeld ? this.page.waitForEvent("domcontentloaded") : undefined;
    await this.page.goBack({ waitUntil: "commit" });
    await loaded;
    await this.#arriveAt(path);
  }

  /** The address changes before the page does, so this waits for the title that it is served with. */
  async #arriveAt(path: string) {
    await expect.poll(() => this.url.pathname).toBe(path);
    const html = await (await this.page.request.get(this.page.url())).text();
    await expect(this.page).toHaveTitle(/<title>(.*?)<\/title>/.exec(html)![1]!);
    await this.page.waitForLoadState("domcontentloaded");
    await this.#arrive();
  }

  async #arrive() {
    if (!this.isHeld) await untilLive(this.page);
  }
}
