import type { ApiSettings } from "../../kernel/settings";
import type { Database } from "../../kernel/tables";
import { readSmsState } from "./state";

const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;

export interface Asker {
  /** As `01XXXXXXXXX`. */
  phone: string;
  /** From `networkOf`. */
  network: string;
}

/** One address can use up neither a phone's codes, nor the least that a shop may send in a day. */
const LIMITS: { per: (keyof Asker)[]; most: number; withinMs: number }[] = [
  { per: ["phone"], most: 6, withinMs: DAY_MS },
  { per: ["phone", "network"], most: 4, withinMs: DAY_MS },
  { per: ["network"], most: 10, withinMs: HOUR_MS },
  { per: ["network"], most: 20, withinMs: DAY_MS },
];

export async function hasHadTooMany(
  db: Database,
  { RATE_LIMIT }: ApiSettings,
  asker: Asker,
  now: number,
): Promise<boolean> {
  for (const { per, most, withinMs } of LIMITS) {
    if (RATE_LIMIT === "off" && per.includes("network")) continue;
    const alike = Object.fromEntries(per.map((field) => [field, asker[field]]));
    if ((await countCodes(db, now - withinMs, alike)) >= most) return true;
  }
  return false;
}

export async function isDaySpent(db: Database, now: number): Promise<boolean> {
  const { dailyLimit } = await readSmsState(db, "choices");
  return (await countCodes(db, now - DAY_MS, {})) >= dailyLimit;
}

async function countCodes(db: Database, since: number, alike: Partial<Asker>): Promise<number> {
  const { codes } = await db
    .selectFrom("smsCodes")
    .select(db.fn.countAll<number>().as("codes"))
    .where("createdAt", ">", since)
    .where((eb) => eb.and(alike))
    .executeTakeFirstOrThrow();
  return codes;
}
