import { Refusal } from "../kernel/refusal";
import type { ApiSettings } from "../kernel/settings";
import type { Database } from "../kernel/tables";

const MAX_OPEN_CASH_ORDERS = 5;

export async function isBlocked(db: Database, phone: string): Promise<boolean> {
  const block = await db
    .selectFrom("blockedPhones")
    .select("phone")
    .where("phone", "=", phone)
    .executeTakeFirst();
  return block !== undefined;
}

export async function assertNotBlocked(db: Database, phone: string): Promise<void> {
  if (await isBlocked(db, phone)) throw blocked();
}

export async function assertNotPaused(db: Database, network: string, now: number): Promise<void> {
  const pause = await db
    .selectFrom("pausedNetworks")
    .select("network")
    .where("network", "=", network)
    .where("endsAt", ">", now)
    .executeTakeFirst();
  if (pause) throw blocked();
}

/** The same for both, so that a prankster does not learn what to change. */
function blocked(): Refusal {
  return new Refusal("phone-blocked", "We cannot take this order online. Please contact the shop.");
}

/** Unpaid orders tie up stock, so a shopper can have only so many on the way. */
export async function assertRoomForCashOrder(
  db: Database,
  settings: ApiSettings,
  phone: string,
): Promise<void> {
  if (settings.RATE_LIMIT === "off") return;
  const { open } = await db
    .selectFrom("orders")
    .select(db.fn.countAll<number>().as("open"))
    .where((eb) => eb.and({ phone, paymentMethod: "cod", source: "web", isTest: 0 }))
    .where("status", "in", ["Pending", "Processing", "Shipped"])
    .executeTakeFirstOrThrow();
  if (open < MAX_OPEN_CASH_ORDERS) return;
  throw new Refusal(
    "too-many-open-orders",
    `This phone number already has ${open} orders on the way. Please contact the shop to order more.`,
  );
}
