import type { ChangeOf, WantedLine } from "@poshak/admin-contracts/order-changes";
import { chargesAfterEdit } from "@poshak/admin-contracts/order-charges";
import { deliveryAfterEdit } from "@poshak/admin-contracts/order-delivery";
import { deliveryRate } from "poshak/shared/contracts/delivery-rate";
import { moveStock } from "../catalog/stock/move-stock";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { chargeOrder, goodsEntry } from "../orders/charge-order";
import { checkRecipient } from "../orders/check-recipient";
import { describeChanges } from "../orders/describe-changes";
import { enter } from "../orders/ledger";
import { addLines, readLines, subtotalOf } from "../orders/order-lines";
import { saveOrder } from "../orders/save-order";
import type { Order, OrderLine } from "../orders/tables";
import { cityNames } from "../places/cities";
import { planMoves, resolveLines } from "./wanted-lines";

/** Changes what was given, and the charges that follow from it. */
export async function editOrder(
  trx: Database,
  order: Order,
  { action, lines: wanted, discount, deliveryCharge, ...typed }: ChangeOf<"edit">,
  by: By,
): Promise<Order> {
  const optional = { email: false, address: false };
  const {
    recipient,
    city,
    deliveryCharge: rate,
  } = await checkRecipient(trx, { ...order, ...typed }, optional);
  const { cityId } = recipient;

  const before = await readLines(trx, order.id);
  const moved = wanted ? await setLines(trx, order, before, wanted, by) : [];
  const lines = await readLines(trx, order.id);
  const edited = {
    cityId,
    rate,
    formerRate: deliveryRate(city, order).charge,
    subtotal: subtotalOf(lines),
    typed: deliveryCharge,
  };
  const { deliveryIsSet, ...delivery } = deliveryAfterEdit(order, edited);
  const terms = { ...delivery, discountPercent: order.discountPercent };
  const usualCharges = chargesAfterEdit(terms, before, lines);
  const charges = chargesAfterEdit(terms, before, lines, { discount });
  const discountPercent = charges.discount === usualCharges.discount ? order.discountPercent : 0;
  await chargeOrder(trx, order, { ...charges, lines }, by);

  const cityName = await cityNames(trx);
  const changes = describeChanges(
    { ...order, city: cityName(order.cityId) },
    { ...recipient, ...charges, city: cityName(cityId) },
  ).concat(moved);
  if (changes.length === 0 && deliveryIsSet === order.deliveryIsSet) return order;
  const text = ["Edited the order.", ...changes].join(" ");
  return saveOrder(trx, order, { ...recipient, deliveryIsSet, discountPercent, text }, by);
}

/** Makes the lines, the stock and the ledger match what is wanted, and says what changed. */
async function setLines(
  trx: Database,
  order: Order,
  before: OrderLine[],
  wanted: WantedLine[],
  by: By,
): Promise<string[]> {
  const resolved = await resolveLines(trx, by.at, wanted, before);
  const moves = await planMoves(trx, resolved, before);
  await moveStock(trx, moves, { reason: "order-edit", orderId: order.id, ...by });

  // A line that stays is kept as it was sold, whatever the catalogue calls it now.
  for (const { id, sizeId } of before) {
    const { quantity } = resolved.find((line) => line.sizeId === sizeId) ?? {};
    if (quantity)
      await trx.updateTable("orderLines").set({ quantity }).where("id", "=", id).execute();
    else await trx.deleteFrom("orderLines").where("id", "=", id).execute();
  }
  const added = resolved.filter((line) => !before.some(({ sizeId }) => sizeId === line.sizeId));
  await addLines(trx, order.id, added);

  const entries = moves.flatMap(({ sizeId, quantity }) => {
    const line = [...before, ...added].find((candidate) => candidate.sizeId === sizeId);
    return line ? goodsEntry(line, -quantity) : [];
  });
  await enter(trx, order, entries, by);
  return entries.map(
    ({ quantity, note }) => `${Number(quantity) < 0 ? "Removed" : "Added"} ${note}.`,
  );
}
