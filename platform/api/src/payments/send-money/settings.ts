import type { SendMoneySettings } from "@poshak/admin-contracts/send-money";
import { type SendMoneyOffer, WALLETS } from "poshak/shared/contracts/send-money";
import type { Database } from "../../kernel/tables";

export type Offer = Omit<SendMoneyOffer, "isTest">;

export const NOT_SET_UP: SendMoneySettings = {
  numbers: { bKash: "", Nagad: "", Rocket: "" },
  advance: "never",
  cityIds: [],
};

/** Undefined in a shop whose owner has never saved any. */
export async function readSettings(db: Database): Promise<SendMoneySettings | undefined> {
  const row = await db.selectFrom("sendMoneySettings").select("value").executeTakeFirst();
  return row && JSON.parse(row.value);
}

export async function saveSettings(db: Database, settings: SendMoneySettings): Promise<void> {
  const value = JSON.stringify(settings);
  await db
    .insertInto("sendMoneySettings")
    .values({ id: 1, value })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ value }))
    .execute();
}

/** Undefined while the shop has no number. */
export async function readOffer(db: Database): Promise<Offer | undefined> {
  const { numbers, advance, cityIds } = (await readSettings(db)) ?? NOT_SET_UP;
  const wallets = WALLETS.flatMap((name) => (numbers[name] ? { name, number: numbers[name] } : []));
  if (wallets.length === 0) return undefined;
  if (advance === "always") return { wallets, advanceIn: "all" };
  return { wallets, advanceIn: advance === "districts" ? cityIds : [] };
}
