import { FIRST_SMS_CHOICES, type SmsChoices } from "@poshak/admin-contracts/sms";
import type { Database } from "../../kernel/tables";

interface State {
  choices: SmsChoices;
  /** Why the gateway took nothing at the last try, in words for the owner. */
  trouble: string | null;
}

const UNSET: State = { choices: FIRST_SMS_CHOICES, trouble: null };

export async function readSmsState<Key extends keyof State>(
  db: Database,
  key: Key,
): Promise<State[Key]> {
  const row = await db
    .selectFrom("smsState")
    .select("json")
    .where("key", "=", key)
    .executeTakeFirst();
  return row ? JSON.parse(row.json) : UNSET[key];
}

export async function saveSmsState<Key extends keyof State>(
  db: Database,
  key: Key,
  value: State[Key],
): Promise<void> {
  const json = JSON.stringify(value);
  await db
    .insertInto("smsState")
    .values({ key, json })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet({ json }).where("smsState.json", "!=", json),
    )
    .execute();
}
