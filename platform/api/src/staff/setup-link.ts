import type { Staff } from "@poshak/admin-contracts/staff";
import type { ShopData } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { hashToken, newToken } from "../kernel/tokens";
import { addStaff } from "./add-staff";

/**
 * The one-time path for creating the owner, or null once there is one. Links from earlier starts
 * and other instances stay good until one of them is used.
 */
export async function issueSetupPath({ db }: ShopData): Promise<string | null> {
  if (await hasOwner(db)) return null;
  const token = newToken();
  await db
    .insertInto("setupLinks")
    .values({ tokenHash: hashToken(token) })
    .execute();
  return `/admin/setup?token=${token}`;
}

export function createOwner(
  shop: ShopData,
  { token, email, password }: { token: string; email: string; password: string },
): Promise<Staff> {
  return shop.db.transaction().execute(async (trx) => {
    // Of two requests at once, only one finds links to delete.
    const links = await trx.deleteFrom("setupLinks").returning("tokenHash").execute();
    if (await hasOwner(trx)) {
      throw new Refusal("has-owner", "This shop already has an owner. Sign in instead.");
    }
    if (!links.some((link) => link.tokenHash === hashToken(token))) {
      const message = "This link is not valid. Use the one that the shop printed when it started.";
      throw new Refusal("bad-setup-link", message, { status: 403 });
    }
    return addStaff({ ...shop, db: trx }, { email, password, role: "owner" });
  });
}

export async function hasOwner(db: Database): Promise<boolean> {
  const owner = await db
    .selectFrom("staff")
    .select("id")
    .where("role", "=", "owner")
    .where("active", "=", 1)
    .executeTakeFirst();
  return owner !== undefined;
}
