import { PAYOUTS_API, UNSETTLED_API } from "@poshak/admin-contracts/payouts";
import { expect } from "vitest";
import { carrierNamed } from "../src/couriers/payouts/carrier";
import { loadStatement } from "../src/couriers/payouts/load-statement";
import { ADMIN, openOrderDesk } from "./order-desk";
import { makeProduct } from "./shopping";
import { signIn } from "./sign-in";

const poisha = (taka?: number | null) => (taka == null ? null : Math.round(taka * 100));

/** An order desk with an owner. Its orders are of Tk 1,280, and amounts are in taka. */
export async function openPayouts(settings: Record<string, string> = {}) {
  const desk = await openOrderDesk(settings);
  const owner = await signIn(desk.api);
  const tee = await makeProduct(desk.api, { name: "Tee", price: 1200, stock: { M: 10_000 } });
  const get = async (url: string) => (await owner.get(url)).json();
  const see = (id: number) => get(`${PAYOUTS_API}/${id}`);

  async function decide(id: number, verb: string, body = {}) {
    const { revision } = await see(id);
    const reply = await owner.post(`${PAYOUTS_API}/${id}/${verb}`, { revision, ...body });
    expect(reply.statusCode, reply.body).toBe(204);
    return checked(id);
  }

  /** The payout, once its accounts are seen to add up and to agree with the ledger. */
  async function checked(id: number) {
    const payout = await see(id);
    const parts = Object.values<number>(payout.accounts).map(poisha);
    expect(parts.reduce((all, one) => all! + one!)).toBe(poisha(payout.net));
    const entries = await desk.api.db
      .selectFrom("orderEntries")
      .select("amount")
      .where("reference", "=", payout.reference)
      .execute();
    const entered = entries.reduce((all, { amount }) => all + amount, 0);
    if (payout.state === "accepted") expect(entered).toBe(poisha(payout.accounts.orders));
    return payout;
  }

  async function confirmed(quantity = 1) {
    const order = await desk.enter({ lines: [{ sizeId: tee.sizeId("M"), quantity }] });
    return desk.change(order, { action: "confirm" });
  }
  async function shipped({ quantity = 1, courier = "RedX", before = [] as object[] } = {}) {
    const order = await confirmed(quantity);
    const ship = { action: "ship", courier, consignment: `C${order.number}` };
    return desk.change(order, ...before, ship);
  }

  return {
    ...desk,
    owner,
    tee,
    get,
    see,
    checked,
    confirmed,
    shipped,
    delivered: async (how = {}) => desk.change(await shipped(how), { action: "deliver" }),
    accept: (id: number) => decide(id, "accept"),
    undo: (id: number) => decide(id, "undo", { reason: "A slip" }),
    unsettled: (show: string) => get(`${UNSETTLED_API}?show=${show}`),
    /** Each line is a consignment number, what was collected, the two fees and the net. */
    async load(reference: string, lines: any[][], totals: Record<string, number> = {}) {
      const { id } = await loadStatement(desk.api.db, carrierNamed("redx"), "file", {
        reference,
        paidAt: desk.api.now(),
        net: poisha(totals.net),
        fees: poisha(totals.fees),
        lines: lines.map(([consignment, ...amounts]) => {
          const [collected = null, deliveryFee = null, cashFee = null, net] = amounts.map(poisha);
          return { consignment, reference: null, collected, deliveryFee, cashFee, net };
        }),
      });
      return id;
    },
    /** An order's sums of cash and fees, by kind. */
    async money(order: { id: number }) {
      const { ledger, status, withCourier } = await desk.read(order);
      const of = (kind: string) =>
        ledger.reduce((all, one) => all + (one.kind === kind ? poisha(one.amount) : 0), 0) / 100;
      const fees = [0 - of("courier-fee"), 0 - of("cash-fee")];
      return { status, withCourier, cash: of("cash"), fees };
    },
    async reverse(order: { id: number }, kind: string) {
      const { version, ledger } = await desk.read(order);
      const entryId = ledger.findLast((one) => one.kind === kind && one.isReversible).id;
      const body = { version, entryId, reason: "A slip" };
      const reply = await owner.post(`${ADMIN}/orders/${order.id}/reversals`, body);
      expect(reply.statusCode, reply.body).toBe(200);
    },
  };
}

export const verdicts = (payout: any) => payout.lines.items.map(({ verdict }) => verdict);
