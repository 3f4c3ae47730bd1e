import { type Poisha, toPoisha } from "../contracts/money";
import { type SettledAttempt, settledAttemptSchema } from "../contracts/order-attempt";
import type { Api } from "../contracts/transport";
import { call } from "./call";
import { recipientOf, type TypedRecipient } from "./typed-recipient";

export type AttemptedOrder = Omit<NonNullable<SettledAttempt["order"]>, "total"> & {
  total: Poisha;
};

/**
 * The order that `placeOrder` made with this key. After null, the key can never make one. The shop
 * does not apply `corrected` details, but shows them to its staff.
 */
export async function settleOrderAttempt(
  api: Api,
  key: string,
  corrected?: TypedRecipient,
): Promise<AttemptedOrder | null> {
  const body = { key, corrected: corrected && recipientOf(corrected) };
  const request = { method: "POST", path: "/api/v1/order-attempts/settle", body } as const;
  const { order } = await call(api, request, settledAttemptSchema);
  return order && { ...order, total: toPoisha(order.total) };
}
