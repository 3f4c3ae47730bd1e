import { normalisePhone } from "poshak/shared/contracts/phone";
import { once, settleKey } from "../kernel/once";
import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import { holdIfCorrected, type TypedDetails } from "./hold-if-corrected";
import { lockOrder } from "./lock-order";
import { lockPhone } from "./lock-phone";
import type { Order } from "./tables";

interface OrderRequest {
  key: string | undefined;
  typed: TypedDetails;
  /** Whatever, besides the phone, must be the same for a request to count as a repeat. */
  essence: unknown;
}

export const ORDER_SCOPE = "order";
const IF_REUSED =
  "An earlier try made an order with other items, payment or phone. That order stands.";

/**
 * The order that `make` stores, or the one that this key has made before. It first waits for any
 * other order from the same phone, so that per-phone limits cannot race.
 */
export async function orderOnce(
  trx: Database,
  { key, typed, essence }: OrderRequest,
  by: By,
  make: () => Promise<Order>,
): Promise<Order> {
  const phone = normalisePhone(typed.phone) ?? "";
  await lockPhone(trx, phone);
  return once(
    trx,
    { scope: ORDER_SCOPE, key, essence: [phone, essence], ifReused: IF_REUSED },
    { first: make, repeat: (id) => holdIfCorrected(trx, id, typed, by) },
  );
}

/** The order that a key made. If there is none, there never will be. */
export async function settleOrderKey(
  trx: Database,
  key: string,
  corrected: TypedDetails | undefined,
  by: By,
): Promise<Order | undefined> {
  const id = await settleKey(trx, ORDER_SCOPE, key);
  if (id === null) return undefined;
  return corrected ? holdIfCorrected(trx, id, corrected, by) : lockOrder(trx, { id });
}
