import type { StaffOrder } from "poshak/shared/contracts/order-changes";
import type { Database } from "../../core/tables";
import { checkRecipient, type Recipient } from "../check-recipient";
import { beginOrder, createOrder } from "../create-order";
import { holdIfCorrected } from "../hold-if-corrected";
import type { By } from "../save-order";
import type { Order } from "../tables";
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
export async function enterOrder(
  trx: Database,
  request: StaffOrder & { key: string | undefined },
  by: By,
): Promise<Order> {
  const { key, source, lines: wanted, discount = 0, deliveryCharge, ...given } = request;
  const typed = { ...NOBODY, ...given };
  const { attempt, earlier } = await beginOrder(trx, { key, phone: typed.phone, essence: wanted });
  if (earlier) return holdIfCorrected(trx, earlier, { ...typed, discount, deliveryCharge }, by);

  const checked = await checkRecipient(trx, typed, { email: false, address: false });
  const lines = await resolveLines(trx, by.at, wanted, []);
  await planMoves(trx, lines, []);
  return createOrder(
    trx,
    {
      ...attempt,
      ...checked.recipient,
      lines,
      source,
      discount,
      deliveryCharge: deliveryCharge ?? checked.deliveryCharge,
      paymentMethod: "cod",
      couponCode: null,
      isTest: 0,
      locale: "en",
    },
    by,
  );
}
