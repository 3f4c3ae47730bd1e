import type { ShopSettings } from "poshak/shared/contracts/shop";
import type { Database } from "../core/tables";

/** Made to reach nobody: no operator has the prefix 010, and `.example` is reserved. */
const DEMO_CONTACTS: ShopSettings["contacts"] = {
  phone: "01000-000000",
  email: "hello@poshak.example",
  address: "Dhaka, Bangladesh",
  messenger: "poshak.example",
  whatsapp: "01000-000000",
};

export async function addDemoSettings(db: Database): Promise<void> {
  await db
    .insertInto("shopSettings")
    .values({ key: "contacts", json: JSON.stringify(DEMO_CONTACTS), demo: 1 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** What the owner has saved since is theirs, and stays. */
export async function removeDemoSettings(db: Database): Promise<void> {
  await db.deleteFrom("shopSettings").where("demo", "=", 1).execute();
}
