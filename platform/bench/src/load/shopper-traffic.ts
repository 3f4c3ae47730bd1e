import { setTimeout as sleep } from "node:timers/promises";

const SHOPPERS = 4;
const PAUSE_MS = 50;
const TIMEOUT_MS = 30_000;
/** Pages of the demo shop, each with text that only a whole server render has. */
const PAGES = [
  { path: "/", shows: "Classic Oxford Shirt" },
  { path: "/men", shows: "Panjabi" },
  { path: "/classic-oxford-shirt/SH-201", shows: "Add to Cart" },
  { path: "/about-us", shows: "<h1" },
];

/** Shoppers who keep opening pages and the scripts that those name, until stopped. */
export class ShopperTraffic {
  requests = 0;
  readonly failures: string[] = [];
  #running = true;
  readonly #shoppers: Promise<void>[];

  constructor(private readonly shopUrl: string) {
    this.#shoppers = Array.from({ length: SHOPPERS }, (_, shopper) => this.#browse(shopper));
  }

  async stop(): Promise<void> {
    this.#running = false;
    await Promise.all(this.#shoppers);
  }

  async #browse(shopper: number): Promise<void> {
    for (let visit = 0; this.#running; visit++) {
      for (const { path, shows } of PAGES) {
        // Every other round misses the page cache.
        const html = await this.#get(visit % 2 ? `${path}?visit=${shopper}-${visit}` : path);
        const markup = html?.replace(/<script.*?<\/script>/gs, "");
        if (markup !== undefined && !markup.includes(shows))
          this.failures.push(`${path} lacks "${shows}"`);
        const script = html?.match(/\/releases\/[\w/-]+\/remoteEntry\.js/)?.[0];
        if (script) await this.#get(script);
        await sleep(PAUSE_MS);
      }
    }
  }

  async #get(path: string): Promise<string | undefined> {
    this.requests++;
    try {
      const response = await fetch(this.shopUrl + path, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const text = await response.text();
      if (response.ok) return text;
      this.failures.push(`${path} answered ${response.status}`);
    } catch (error) {
      this.failures.push(`${path}: ${error}`);
    }
    return undefined;
  }
}
