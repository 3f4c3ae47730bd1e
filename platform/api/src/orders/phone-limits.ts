import { precompiled } from "../core/precompiled";
import { Refusal } from "../core/refusal";
import type { ApiSettings } from "../core/settings";
import type { Database } from "../core/tables";

const MAX_OPEN_CASH_ORDERS = 5;

const selectOpenCashOrders = precompiled((db, { phone }: { phone: string }) =>
  db
    .selectFrom("orders")
    .select("id")
    .where((eb) => eb.and({ phone, paymentMethod: "cod", source: "web", isTest: 0 }))
    .where("status", "in", ["Pending", "Processing", "Shipped"]),
);

const selectBlock = precompiled((db, { phone }: { phone: string }) =>
  db.selectFrom("blockedPhones").select("phone").where("phone", "=", phone),
);

export async function assertNotBlocked(db: Database, phone: string): Promise<void> {
  const [block] = await selectBlock(db, { phone });
  if (!block) return;
  throw new Refusal("phone-blocked", "We cannot take this order online. Please contact the shop.");
}

/** Unpaid orders tie up stock, so a shopper can have only so many on the way. */
export async function assertRoomForCashOrder(
  db: Database,
  settings: ApiSettings,
  phone: string,
): Promise<void> {
  if (settings.RATE_LIMIT === "off") return;
  const open = (await selectOpenCashOrders(db, { phone })).length;
  if (open < MAX_OPEN_CASH_ORDERS) return;
  throw new Refusal(
    "too-many-open-orders",
    `This phone number already has ${open} orders on the way. Please contact the shop to order more.`,
  );
}
