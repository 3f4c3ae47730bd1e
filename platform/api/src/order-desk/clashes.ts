import type { OrderChange } from "@poshak/admin-contracts/order-changes";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { Order } from "../orders/tables";

type Change = OrderChange | { action: "reverse" };

const RECIPIENT = ["name", "phone", "address"];

/** What each action changes or relies on. Two changes clash if any of these overlap. */
const TOUCHED_BY_ACTION: Record<Exclude<Change["action"], "edit" | "note">, string[]> = {
  confirm: ["state", "items"],
  release: ["state", "items", "money", ...RECIPIENT],
  ship: ["state", "items", "money", "shipment", ...RECIPIENT],
  shipment: ["shipment"],
  deliver: ["state", "money"],
  cancel: ["state", "money"],
  return: ["state", "items", "money"],
  "switch-to-cash": ["money"],
  adjust: ["money"],
  advance: ["money/paid"],
  cash: ["money"],
  refund: ["money"],
  reverse: ["state", "items", "money"],
};

/** An edited field that is not listed touches only itself, and `lines` only the sizes that moved. */
const TOUCHED_BY_FIELD: Record<string, string[]> = {
  action: [],
  lines: [],
  discount: ["money/charges"],
  deliveryCharge: ["money/charges/delivery"],
  cityId: ["address", "money/charges/delivery"],
  thana: ["address"],
  postcode: ["address"],
};

/** `items/7` is a part of `items`. */
const overlap = (one: string, other: string): boolean =>
  one === other || one.startsWith(`${other}/`) || other.startsWith(`${one}/`);

export function touchedBy(change: Change, movedSizes: number[] = []): string[] {
  // A note clashes only with itself, sent twice without a key.
  if (change.action === "note") return [`note: ${JSON.stringify(change.text)}`];
  if (change.action !== "edit") return TOUCHED_BY_ACTION[change.action];
  return [
    ...Object.keys(change).flatMap((field) => TOUCHED_BY_FIELD[field] ?? field),
    ...movedSizes.flatMap((id) => [`items/${id}`, `money/charges/${id}`]),
  ];
}

/** Refuses a change made from version `seen` if it touches what has changed since, and lists all. */
export async function refuseClash(
  trx: Database,
  order: Order,
  seen: number,
  mine: string[],
): Promise<void> {
  if (seen === order.version) return;
  const history = trx.selectFrom("orderEvents").selectAll().where("orderId", "=", order.id);
  const events = await history.orderBy("id").execute();
  const first = events.findIndex(({ version }) => version === seen + 1);
  const since = events.slice(first >= 0 ? first : -Math.max(1, order.version - seen));

  const isNote = mine.some((part) => part.startsWith("note: "));
  // What a shopper, a provider or a job did is not sorted, and counts as touching everything.
  const clashes = ({ touched }: { touched: string | null }): boolean =>
    touched === null
      ? !isNote
      : JSON.parse(touched).some((part: string) => mine.some((own) => overlap(own, part)));
  if (first >= 0 && !since.some(clashes)) return;

  const actors = [...new Set(since.map(({ actor }) => actor))];
  const who = `${actors.join(" and ")} ${actors.length > 1 ? "have" : "has"}`;
  const what = since.map(({ text }) => `“${text}”`).join(" ");
  throw new Refusal("order-changed", `Not saved, because ${who} just changed this order: ${what}`);
}
