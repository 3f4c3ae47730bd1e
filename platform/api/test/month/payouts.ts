import { PAYOUTS_API } from "@poshak/admin-contracts/payouts";
import { STATEMENTS_API } from "@poshak/admin-contracts/statements";
import { expect } from "vitest";
import type { Payout, PayoutOptions } from "../stand-ins/courier-books";
import { KNOWN_COLUMNS } from "../statements";
import { COURIERS, type CourierId, type Month, ok, taka } from "./open-month";
import { TAKA } from "./purchase";

const LINES_PER_RUN = 200;
const SHORT_BY = 150 * TAKA;

type Slips = { isShort?: boolean; strangers?: number };

/** A courier pays for all that has ended, except that it overlooks its first cash parcel for good. */
async function payOut(month: Month, id: CourierId, { isShort, strangers = 0 }: Slips) {
  const { parcels } = month[id];
  const hasCash = (one: (typeof parcels)[0]) =>
    one.stage === "delivered" && one.collected > SHORT_BY;
  const overlooked = parcels.filter(hasCash).sort((one, other) => one.movedAt - other.movedAt)[0];
  const due = parcels.filter((one) => one.deliveryFee > 0 && !one.payout && one !== overlooked);
  const options: PayoutOptions = { only: due.map((one) => one.consignment), strangers };
  const shorted = isShort && due.find(hasCash);
  if (shorted) {
    options.short = { [shorted.consignment]: SHORT_BY };
    month.dice.note("parcel paid short");
  }
  if (strangers) month.dice.note("stranger's parcel paid");
  const before = month[id].webhooks.length;
  const payout = await month[id].payOut({ ...options, webhooks: 0 });
  return { payout, events: month[id].webhooks.slice(before) };
}

async function finishWriting({ api }: Month, lines: number) {
  for (let left = lines; left > 0; left -= LINES_PER_RUN) await api.jobs.run("write-payouts");
}

/** The owner accepts whatever is open, and presses twice. `banked` is from the bank's statement. */
async function accept(month: Month, banked?: Payout) {
  const { owner, dice } = month;
  for (const { id, state, reference } of (await ok(owner.get(PAYOUTS_API))).items) {
    if (state !== "open") continue;
    const url = `${PAYOUTS_API}/${id}`;
    if (reference === banked?.reference) {
      await ok(owner.put(`${url}/banked`, { banked: taka(banked!.net) }));
    }
    const { revision, lineCount } = await ok(owner.get(url));
    await ok(owner.post(`${url}/accept`, { revision }));
    await ok(owner.post(`${url}/accept`, { revision }));
    await finishWriting(month, lineCount);
    expect((await ok(owner.get(url))).state).toBe("accepted");
    dice.note("payout accepted");
  }
}

/** Loads one file that holds these payouts, and accepts what it adds. */
export async function loadStatement(month: Month, id: CourierId, payouts: Payout[]) {
  const [first, ...others] = payouts.map(month[id].statementCsv).filter(Boolean);
  const payload = new FormData();
  const rows = others.map((file) => file.slice(file.indexOf("\n") + 1));
  payload.set("file", new Blob([first!, ...rows]), "statement.csv");
  const query = new URLSearchParams({ ...KNOWN_COLUMNS, courier: COURIERS[id] });
  const request = { url: `${STATEMENTS_API}?${query}`, headers: month.owner.headers, payload };
  const { warnings } = await ok(month.api.app.inject({ method: "POST", ...request }));
  expect(warnings).toEqual([]);
  month.dice.note("statement loaded");
  await accept(month);
}

export async function steadfastPays(month: Month, slips: Slips = {}) {
  await payOut(month, "steadfast", slips);
  await month.api.jobs.run("fetch-payouts");
  await accept(month);
  expect(await ok(month.owner.post(`${PAYOUTS_API}/fetch`))).toEqual({ added: 0, problems: [] });
}

/** Every `order.paid` comes twice, and the owner types what reached the bank. */
export async function pathaoPaysByEvents(month: Month) {
  const { payout, events } = await payOut(month, "pathao", {});
  for (const event of [...events, ...events.toReversed()]) await month.pathao.sendWebhook(event);
  await accept(month, payout);
}

/** Half of the events come, then the statement, and then the other half. */
export async function pathaoPaysByStatement(month: Month, slips: Slips = {}) {
  const { payout, events } = await payOut(month, "pathao", slips);
  const late = events.splice(events.length / 2);
  for (const event of events) await month.pathao.sendWebhook(event);
  await accept(month);
  await loadStatement(month, "pathao", [payout]);
  for (const event of late)
    month.stuck.push(async () => void (await month.pathao.sendWebhook(event)));
}

/** The owner undoes a payout, and then accepts it after all. */
export async function undoNewestPayout(month: Month) {
  const { owner } = month;
  const url = `${PAYOUTS_API}/${(await ok(owner.get(PAYOUTS_API))).items[0].id}`;
  const { revision, lineCount } = await ok(owner.get(url));
  await ok(owner.post(`${url}/undo`, { revision, reason: "It looked wrong" }));
  await finishWriting(month, lineCount);
  month.dice.note("payout undone");
  await accept(month);
}
