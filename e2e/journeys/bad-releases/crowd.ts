import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import { BUYER } from "../../src/pages/cart-checkout";

const READERS = 3;
/** Between one reader's pages, and between orders. It sets the crowd's rate, and awaits nothing. */
const PACE_MS = 200;

interface View {
  at: number;
  status: number;
  releases: string;
}

/** Each comes from a network of its own, by the word of the proxy that the shop trusts. */
let visitors = 0;
function newVisitor() {
  visitors++;
  return { "x-forwarded-for": `10.${(visitors >> 8) & 255}.${visitors & 255}.1` };
}

/** Visitors who read the catalogue's pages, one who runs their scripts too, and a steady buyer. */
export class Crowd {
  readonly views: View[] = [];
  readonly orders = { placed: 0, failed: [] as unknown[] };
  browsed = 0;
  #isOver = false;
  readonly #work: Promise<unknown>[] = [];

  constructor(
    private readonly shopUrl: string,
    private readonly products: string[],
  ) {}

  read() {
    let turn = 0;
    for (let reader = 0; reader < READERS; reader++) {
      this.#repeat(async () => {
        turn++;
        // Searches are never cached, so the server keeps rendering.
        const path = turn % 4 ? this.#product(turn) : `/search?q=shirt+${turn}`;
        const reply = await fetch(this.shopUrl + path, { headers: newVisitor() });
        this.#saw(reply.status, await reply.text());
      });
    }
  }

  browse(browser: Browser) {
    this.#repeat(async () => {
      const context = await browser.newContext({ extraHTTPHeaders: newVisitor() });
      const page = await context.newPage();
      const reply = await page.goto(this.shopUrl + this.#product(this.browsed));
      this.#saw(reply.status(), await reply.text());
      await page.waitForLoadState("networkidle");
      await context.close();
      this.browsed++;
    });
  }

  /** `line` is a size in stock, as an order names it. */
  buy(line, city) {
    this.#repeat(async () => {
      const serial = String(visitors).padStart(8, "0");
      const reply = await fetch(`${this.shopUrl}/api/Order/AddOrder`, {
        method: "POST",
        headers: {
          ...newVisitor(),
          "content-type": "application/json",
          "idempotency-key": randomUUID(),
        },
        body: JSON.stringify({
          TOTAL_AMOUNT: line.PRICE + city.charge,
          DELIVERY_CHARGE: city.charge,
          PAYMENT_METHOD: "cod",
          Shipment: {
            NAME: BUYER.name,
            EMAIL: BUYER.email,
            PHONE: `018${serial}`,
            CITY_ID: city.id,
            ADDRESS: BUYER.address,
          },
          OrderItems: [{ ...line, QUANTITY: 1 }],
        }),
      });
      const outcome = await reply.json();
      if (outcome.Issuccess) this.orders.placed++;
      else this.orders.failed.push(outcome);
    });
  }

  viewsOf(release: string): View[] {
    return this.views.filter(({ releases }) => releases.includes(release));
  }

  async leave() {
    this.#isOver = true;
    await Promise.all(this.#work);
  }

  #product(turn: number): string {
    return this.products[turn % this.products.length];
  }

  #saw(status: number, html: string) {
    const releases = [...new Set(html.match(/\/releases\/[\w-]+\/[\w-]+/g))].join();
    this.views.push({ at: Date.now(), status, releases });
  }

  #repeat(step: () => Promise<void>) {
    const loop = async () => {
      while (!this.#isOver) await step().then(() => delay(PACE_MS));
    };
    this.#work.push(loop());
  }
}
