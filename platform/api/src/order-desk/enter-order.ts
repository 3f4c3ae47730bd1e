import type { StaffOrder } from "@poshak/admin-contracts/order-changes";
import { usualCharge } from "@poshak/admin-contracts/order-delivery";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { checkRecipient, type Recipient } from "../orders/check-recipient";
import { createOrder } from "../orders/create-order";
import { subtotalOf } from "../orders/order-lines";
import { orderOnce } from "../orders/order-once";
import { promisesFor } from "../orders/order-promises";
import type { Order } from "../orders/tables";
import { planMoves, resolveLines } from "./wanted-lines";

const NOBODY: Recipient = {
  name: "",
  phone: "",
  email: null,
  address: "",
  thana: "",
  postcode: "",
  cityId: null,
  note: "",
};

/** An order that staff took by phone or message. Shoppers' limits and blocks do not apply. */
export function enterOrder(
  trx: Database,
  request: StaffOrder & { key: string | undefined },
  by: By,
): Promise<Order> {
  const { key, source, lines: wanted, discount = 0, deliveryCharge, ...given } = request;
  const typed = { ...NOBODY, ...given };
  const sent = { key, typed: { ...typed, discount, deliveryCharge }, essence: wanted };
  return orderOnce(trx, sent, by, async () => {
    const checked = await checkRecipient(trx, typed, { email: false, address: false });
    const lines = await resolveLines(trx, by.at, wanted, []);
    await planMoves(trx, lines, []);
    const promises = await promisesFor(trx, "cod");
    const usual = usualCharge(checked.deliveryCharge, subtotalOf(lines), promises.freeDeliveryFrom);
    const charge = deliveryCharge ?? usual;
    return createOrder(
      trx,
      {
        ...checked.recipient,
        ...promises,
        lines,
        source,
        discount,
        deliveryCharge: charge,
        deliveryIsSet: Number(charge !== usual),
        paymentMethod: "cod",
        couponCode: null,
        isTest: 0,
        locale: "en",
      },
      by,
    );
  });
}
