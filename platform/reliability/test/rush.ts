import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { expectLedgerToEqualStock, orderPayload } from "../../api/test/shopping";
import { IS_LONG, SOON, seeded } from "./form";
import { post, type RealShop, STOCK } from "./real-shop";

const SHOPPERS = 6;
const PAUSE_BEFORE_RETRY_MS = 100;
const QUANTITIES = seeded(97, 1, 3);

interface Receipt {
  key: string;
  publicId: string;
  quantity: number;
}

/** Shoppers who order without a pause and, like the checkout page, repeat a failed order's key. */
export class Rush {
  readonly receipts: Receipt[] = [];
  /** Attempts that got an error or no answer. */
  failures = 0;
  #started = 0;
  #state: "ordering" | "finishing" | "abandoned" = "ordering";
  readonly #refusals: unknown[] = [];
  readonly #shoppers: Promise<unknown>;

  constructor(
    private readonly shop: RealShop,
    private readonly address = shop.url,
  ) {
    this.#shoppers = Promise.all(Array.from({ length: SHOPPERS }, () => this.#keepOrdering()));
    onTestFinished(() => {
      this.#state = "abandoned";
    });
  }

  async moreOrders(count: number) {
    const wanted = this.receipts.length + count;
    await expect.poll(() => this.receipts.length, SOON).toBeGreaterThanOrEqual(wanted);
  }

  async moreFailures(count: number) {
    const wanted = this.failures + count;
    await expect.poll(() => this.failures, SOON).toBeGreaterThanOrEqual(wanted);
  }

  /** Lets each shopper finish the order that they are placing. */
  async finish() {
    this.#state = "finishing";
    await this.#shoppers;
    expect(this.#refusals).toEqual([]);
    return this.receipts;
  }

  /** Holds the database to what the shoppers were told. */
  async expectNothingLost(fault: string) {
    await this.finish();
    const stored = await readWholeOrders(this.shop);
    expect(stored.toSorted(byKey)).toEqual(this.receipts.toSorted(byKey));
    if (IS_LONG) console.log(`${fault}: ${stored.length} orders, ${this.failures} failed attempts`);
  }

  async #keepOrdering() {
    while (this.#state === "ordering") {
      await this.#order(randomUUID(), QUANTITIES[this.#started++ % QUANTITIES.length]!);
    }
  }

  async #order(key: string, quantity: number) {
    const { line } = this.shop.shirt;
    const Shipment = { COMMENTS: key };
    const order = orderPayload([line("M", quantity), line("L", quantity)], { Shipment });
    while (this.#state !== "abandoned") {
      const reply = await post(`${this.address}/api/Order/AddOrder`, order, {
        "idempotency-key": key,
      })
        .then((response) => (response.status < 500 ? response.json() : response.body?.cancel()))
        .catch(() => undefined);
      if (reply?.Issuccess) return this.receipts.push({ key, publicId: reply.ORDER_ID, quantity });
      if (reply) return this.#refusals.push(reply);
      this.failures++;
      await delay(PAUSE_BEFORE_RETRY_MS);
    }
  }
}

const byKey = (a: Receipt, b: Receipt) => (a.key < b.key ? -1 : 1);

/** The rush's orders, after checking that each has both lines and that the stock agrees. */
export function readWholeOrders(shop: Pick<RealShop, "withData">): Promise<Receipt[]> {
  return shop.withData(async (data) => {
    const { db } = data;
    const orders = await db
      .selectFrom("orders")
      .leftJoin("orderLines", "orderLines.orderId", "orders.id")
      .select(({ fn }) => ["note", "publicId", fn.sum<number>("quantity").as("pieces")])
      .groupBy("orders.id")
      .execute();
    const soldOfEach = orders.reduce((sum, { pieces }) => sum + pieces / 2, 0);
    const sizes = await db.selectFrom("sizes").select("stock").execute();
    expect(sizes.map(({ stock }) => stock)).toEqual([STOCK.M - soldOfEach, STOCK.L - soldOfEach]);
    await expectLedgerToEqualStock(data);
    return orders.map(({ note, publicId, pieces }) => ({
      key: note,
      publicId,
      quantity: pieces / 2,
    }));
  });
}
