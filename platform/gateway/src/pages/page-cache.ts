import { LRUCache } from "lru-cache";
import type { Page } from "./page";

/** Counted from the start of the render, so that any change shows within five seconds. */
const LIFETIME_MS = 4000;
const MAX_PAGES = 500;
const MAX_HTML_BYTES = 16_000_000;

export class PageCache {
  readonly #pages = new LRUCache<string, { page: Page; expiresAt: number }>({
    max: MAX_PAGES,
    maxSize: MAX_HTML_BYTES,
    sizeCalculation: ({ page }, key) => page.html.length + key.length,
  });
  readonly #rendering = new Map<string, Promise<Page>>();

  constructor(private readonly now: () => number) {}

  /** Visitors who ask at the same moment share one render, if its page may be shared. */
  async get(key: string, render: () => Promise<Page>): Promise<Page> {
    const cached = this.#pages.get(key);
    if (cached && cached.expiresAt > this.now()) return cached.page;

    const underWay = this.#rendering.get(key);
    if (underWay) {
      const page = await underWay;
      return page.shareable ? page : render();
    }
    const expiresAt = this.now() + LIFETIME_MS;
    const rendering = render();
    this.#rendering.set(key, rendering);
    const page = await rendering.finally(() => this.#rendering.delete(key));
    if (page.shareable) this.#pages.set(key, { page, expiresAt });
    return page;
  }
}
