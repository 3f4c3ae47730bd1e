import fc from "fast-check";
import { actingAs } from "../../src/orders/acting-as";
import { saveLanding } from "../../src/orders/landings";
import { enter, type NewEntry } from "../../src/orders/ledger";
import { lockOrder } from "../../src/orders/lock-order";
import { saveOrder } from "../../src/orders/save-order";
import { ADMIN, openOrderDesk } from "../order-desk";
import { makeProduct, placeOrder } from "../shopping";
import { signIn } from "../sign-in";

export const REPORTS = `${ADMIN}/reports`;

/** An order desk with its owner, who reads reports. */
export async function openReportingShop() {
  const desk = await openOrderDesk({ SSLCOMMERZ_STORE_ID: "s", SSLCOMMERZ_STORE_PASSWORD: "p" });
  const { api } = desk;
  const owner = await signIn(api);
  return {
    ...desk,
    owner,
    report: async (query = "") => (await owner.get(`${REPORTS}/profit?${query}`)).json(),
    setCost: (sizeId: number, cost: number) =>
      api.db.updateTable("sizes").set({ cost }).where("id", "=", sizeId).execute(),
    spend: (campaign: string | null, firstDay: string, lastDay: string, amount: number) =>
      api.db
        .insertInto("campaignCosts")
        .values({ campaign, firstDay, lastDay, amount, note: "" })
        .execute(),
    cameFrom: ({ id }: { id: number }, utmCampaign: string) =>
      saveLanding(api.db, id, { utmCampaign, landedAt: api.clock.now } as any),
    /** What a provider or a courier's payout would enter. */
    book: ({ id }: { id: number }, ...entries: NewEntry[]) =>
      api.db.transaction().execute(async (trx) => {
        const [order, by] = [(await lockOrder(trx, { id }))!, actingAs(api, "Outside")];
        await enter(trx, order, entries, by);
        await saveOrder(trx, order, { text: "Money moved." }, by);
      }),
  };
}

export type ReportingShop = Awaited<ReturnType<typeof openReportingShop>>;

const DAYS = ["2026-03-11", "2026-03-13", "2026-03-14", "2026-03-31", "2026-04-01"];
const COURIERS = ["Steadfast", "steadfast", "STEADFAST", "Pathao", "Öwn rider", "öwn RIDER"];
const ONWARD = ["release", "confirm", "ship", "deliver", "cash"];

/** Takes orders through seeded random lives. Each is placed next to a midnight in Dhaka. */
export async function liveOrders(shop: ReportingShop, lives: number) {
  const { api, owner } = shop;
  const numbers = fc.sample(fc.nat(), { seed: 2026, numRuns: lives * 120, unbiased: true });
  const roll = (sides: number) => numbers.pop()! % sides;
  const pick = <T>(list: T[]) => list[roll(list.length)]!;

  const sizes: any[] = [];
  for (const [price, costs] of [
    [1000, { M: 40_000, L: 45_050 }],
    [1199.5, { m: 70_000, XL: null }],
    [640, { L: 0, XL: 30_001 }],
  ] as const) {
    const stock = Object.fromEntries(Object.keys(costs).map((size) => [size, 100_000]));
    const product = await makeProduct(api, { name: `Shirt at ${price}`, price, stock });
    for (const [size, cost] of Object.entries(costs)) {
      if (cost !== null) await shop.setCost(product.sizeId(size), cost);
      sizes.push({ sizeId: product.sizeId(size), line: product.line(size) });
    }
  }
  const items = () =>
    [...new Set([pick(sizes), pick(sizes)])].map((size) => ({ ...size, quantity: 1 + roll(2) }));
  const wanted = () => items().map(({ sizeId, quantity }) => ({ sizeId, quantity }));

  async function place(life: number) {
    api.clock.now = Date.parse(`${pick(DAYS)}T00:00+06:00`) - roll(2);
    const kind = pick(["staff", "staff", "cash", "cash", "paid", "paid", "unpaid", "test"]);
    const phone = `0171${String(life).padStart(7, "0")}`;
    if (kind === "staff") {
      const cityId = pick([14, 62, 1, null]);
      return shop.enter({ phone, lines: wanted(), cityId, discount: pick([0, 101, 333]) });
    }
    const order = await placeOrder(
      api,
      items().map(({ line, quantity }) => ({ ...line, QUANTITY: quantity })),
      { PAYMENT_METHOD: kind.endsWith("paid") ? "sslcommerz" : "cod", Shipment: { PHONE: phone } },
      kind === "test" ? { "x-test-preview": "1" } : {},
    );
    if (kind === "test") return undefined;
    if (roll(3)) await shop.cameFrom(order, pick(["Eid", "eid", "puja"]));
    const how = { method: "sslcommerz", reference: `P${life}` };
    if (kind === "paid") {
      const fee = { kind: "gateway-fee", amount: roll(3) * -1234, ...how } as const;
      await shop.book(order, { kind: "online", amount: order.total, ...how });
      if (life % 3) await shop.book(order, fee);
    }
    return shop.read(order);
  }

  function changeFor(action: string, order: any) {
    const out = order.lines.filter((line) => line.quantity > line.returned);
    const back = (lines: any[], isWhole: boolean) =>
      lines.map(({ id, quantity, returned }) => ({
        lineId: id,
        quantity: isWhole ? quantity - returned : 1,
        restock: roll(3) > 0,
      }));
    const fields = {
      ship: () => ({ courier: pick(COURIERS) }),
      deliver: () => ({ collected: roll(5) ? undefined : 500 }),
      cash: () => ({ method: "Bank" }),
      edit: () => ({ lines: wanted(), cityId: pick([14, 62]) }),
      adjust: () => ({ discount: roll(200), deliveryCharge: roll(130), paidInFull: roll(2) > 0 }),
      advance: () => ({ method: "bKash", amount: 80, reference: `T${order.id}X${order.version}` }),
      refund: () => ({ method: "bKash", amount: order.refundDue || pick([50, order.paid || 1]) }),
      return: () =>
        pick([
          { returned: back(out, true) },
          { returned: back(out.slice(0, 1), false) },
          { returned: back(out.slice(0, 1), false), replacements: wanted() },
        ]),
    }[action];
    return { action, ...fields?.() };
  }

  async function step(order: any) {
    const { id, version, actions, ledger, parcels } = order;
    const choice = roll(20);
    const sent = parcels.filter(({ state }) => ["Delivered", "Returned"].includes(state));
    if (choice < 3 && sent.length > 0) {
      const { exchange } = pick<any>(sent);
      const fees = [-6000, -roll(2000)].map((amount, n) => ({
        kind: n ? ("cash-fee" as const) : ("courier-fee" as const),
        amount,
        exchange,
      }));
      return shop.book(order, ...fees);
    }
    if (choice === 3) {
      const entryId = pick<any>(ledger).id;
      return owner.post(`${ADMIN}/orders/${id}/reversals`, { version, entryId, reason: "A slip" });
    }
    const others = actions.filter((one) => !["note", "shipment", "switch-to-cash"].includes(one));
    const isRefused = choice < 9 && order.status === "Shipped";
    const onward = choice < 14 && ONWARD.find((one) => actions.includes(one));
    const action = isRefused ? "return" : onward || pick<string>([...others, "note"]);
    if (action === "note" || (action === "cancel" && roll(2))) return undefined;
    return owner.post(`${ADMIN}/orders/${id}/changes`, {
      version,
      change: changeFor(action, order),
    });
  }

  for (let life = 0; life < lives; life++) {
    const order = await place(life);
    if (!order) continue;
    const vatRate = pick([null, 500, 750]);
    await api.db.updateTable("orders").set({ vatRate }).where("id", "=", order.id).execute();
    for (let steps = 1 + roll(14); steps > 0; steps--) {
      api.clock.now += roll(2) * 6 * 60 * 60 * 1000;
      await step(await shop.read(order));
    }
  }
  await shop.spend("eid", "2026-03-09", "2026-03-15", 100_003);
  await shop.spend("no orders", "2026-03-31", "2026-04-01", 50_001);
  await shop.spend(null, "2026-03-13", "2026-03-13", 7_000);
}
