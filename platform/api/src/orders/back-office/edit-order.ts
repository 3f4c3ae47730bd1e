import type { ChangeOf, WantedLine } from "poshak/shared/contracts/order-changes";
import { cityNames } from "../../cities/city-names";
import type { Database } from "../../core/tables";
import { discountInNewCity } from "../../coupons/discount-in-new-city";
import { moveStock } from "../../stock/move-stock";
import { checkRecipient } from "../check-recipient";
import { addLines, describeLine, readLines, subtotalOf } from "../order-lines";
import { type By, saveOrder } from "../save-order";
import type { Order } from "../tables";
import { describeChanges } from "./describe-changes";
import { planMoves, resolveLines } from "./wanted-lines";

/** Changes what was given and nothing else. A new city brings its charge, unless one is given. */
export async function editOrder(
  trx: Database,
  order: Order,
  { action, lines, discount, deliveryCharge, ...typed }: ChangeOf<"edit">,
  by: By,
): Promise<Order> {
  const optional = { email: false, address: false };
  const { recipient, ...city } = await checkRecipient(trx, { ...order, ...typed }, optional);
  const isNewCity = recipient.cityId !== order.cityId;
  const charge = deliveryCharge ?? (isNewCity ? city.deliveryCharge : order.deliveryCharge);
  const usualDiscount = isNewCity ? await discountInNewCity(trx, order, charge) : order.discount;
  const patch = { ...recipient, discount: discount ?? usualDiscount, deliveryCharge: charge };

  const cityName = await cityNames(trx);
  const changes = describeChanges(
    { ...order, city: cityName(order.cityId) },
    { ...patch, city: cityName(patch.cityId) },
  );
  if (lines) changes.push(...(await setLines(trx, order, lines, by)));
  if (changes.length === 0) return order;

  const subtotal = subtotalOf(await readLines(trx, order.id));
  const text = ["Edited the order.", ...changes].join(" ");
  return saveOrder(trx, order, { ...patch, subtotal, text }, by);
}

/** Makes the lines and the stock match what is wanted, and says what changed. */
async function setLines(
  trx: Database,
  order: Order,
  wanted: WantedLine[],
  by: By,
): Promise<string[]> {
  const before = await readLines(trx, order.id);
  const resolved = await resolveLines(trx, by.at, wanted, before);
  const moves = await planMoves(trx, resolved, before);
  if (moves.length === 0) return [];
  await moveStock(trx, moves, { reason: "order-edit", orderId: order.id, ...by });

  // A line that stays is kept as it was sold, whatever the catalogue calls it now.
  const after = resolved.map((line) => {
    const sold = before.find(({ sizeId }) => sizeId === line.sizeId);
    return { ...(sold ?? line), quantity: line.quantity };
  });
  await trx.deleteFrom("orderLines").where("orderId", "=", order.id).execute();
  await addLines(trx, order.id, after);

  return moves.flatMap(({ sizeId, quantity }) => {
    const line = [...before, ...after].find((candidate) => candidate.sizeId === sizeId);
    const verb = quantity > 0 ? "Removed" : "Added";
    return line ? `${verb} ${describeLine(line, Math.abs(quantity))}.` : [];
  });
}
