import type { Database } from "../../kernel/tables";
import { lettersOf } from "../../orders/address-letters";
import { reachedADoor } from "../../orders/phone-records";
import type { Order } from "../../orders/tables";

const ORDERS_RECALLED = 5;

export type Buyer = Pick<Order, "phone" | "address" | "cityId">;

/**
 * Of the phone's last orders to reach a door, none was refused and one went to this address. The
 * number alone is never enough, so a stranger can neither borrow its history nor learn it.
 */
export async function isKnownBuyer(db: Database, buyer: Buyer): Promise<boolean> {
  const address = lettersOf(buyer.address);
  const ended = await db
    .selectFrom("orders")
    .select(["address", "cityId", "deliveredAt"])
    .where("phone", "=", buyer.phone)
    .where(reachedADoor)
    .orderBy("id", "desc")
    .limit(ORDERS_RECALLED)
    .execute();
  if (!address || ended.some(({ deliveredAt }) => deliveredAt === null)) return false;
  return ended.some((one) => one.cityId === buyer.cityId && lettersOf(one.address) === address);
}
