import type { Staff } from "@poshak/admin-contracts/staff";
import type { ShopData } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { hashToken, newToken } from "../kernel/tokens";

export const SESSION_COOKIE = "poshak_staff";
export const SESSION_MS = 30 * 24 * 60 * 60 * 1000;

/** Returns the cookie's value. */
export async function startSession({ db, now }: ShopData, staffId: number): Promise<string> {
  const token = newToken();
  await db
    .insertInto("staffSessions")
    .values({ tokenHash: hashToken(token), staffId, expiresAt: now() + SESSION_MS })
    .execute();
  return token;
}

export function findSignedIn(shop: ShopData, token: string): Promise<Staff | undefined> {
  return findByTokenHash(shop, hashToken(token));
}

export function findByTokenHash({ db, now }: ShopData, hash: string): Promise<Staff | undefined> {
  return db
    .selectFrom("staffSessions")
    .innerJoin("staff", "staff.id", "staffSessions.staffId")
    .select(["staff.id", "staff.email", "staff.role"])
    .where("tokenHash", "=", hash)
    .where("expiresAt", ">", now())
    .where("staff.active", "=", 1)
    .executeTakeFirst();
}

export async function endSession(db: Database, token: string): Promise<void> {
  await db.deleteFrom("staffSessions").where("tokenHash", "=", hashToken(token)).execute();
}

export async function endAllSessions(db: Database, staffId: number): Promise<void> {
  await db.deleteFrom("staffSessions").where("staffId", "=", staffId).execute();
}
