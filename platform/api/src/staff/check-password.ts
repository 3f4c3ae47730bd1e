import type { Staff } from "@poshak/admin-contracts/staff";
import type { ShopData } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { verifyPassword } from "./password-hash";

const WINDOW_MINUTES = 15;
const TRIES_PER_ADDRESS = 5;
/** Higher, so that a stranger at one address cannot lock the owner out. */
const TRIES_PER_LOGIN = 50;
const ANY_ADDRESS = "*";

interface Attempt {
  email: string;
  password: string;
  address: string;
}

/** The login that this password opens, if any. Throws once there have been too many tries. */
export async function checkPassword(shop: ShopData, attempt: Attempt): Promise<Staff | undefined> {
  const { db, now } = shop;
  const { email, password, address } = attempt;
  await db.deleteFrom("passwordAttempts").where("expiresAt", "<=", now()).execute();
  await spendTry(shop, email, address, TRIES_PER_ADDRESS);
  await spendTry(shop, email, ANY_ADDRESS, TRIES_PER_LOGIN);

  const login = await db
    .selectFrom("staff")
    .selectAll()
    .where("email", "=", email)
    .where("active", "=", 1)
    .executeTakeFirst();
  const matches = await verifyPassword(password, login?.passwordHash);
  if (!login || !matches) return undefined;
  await forgetTries(db, email);
  return { id: login.id, email, role: login.role };
}

export async function forgetTries(db: Database, email: string): Promise<void> {
  await db.deleteFrom("passwordAttempts").where("email", "=", email).execute();
}

/** A try is counted before it is judged, so parallel guesses gain nothing. */
async function spendTry(
  { db, now }: ShopData,
  email: string,
  address: string,
  limit: number,
): Promise<void> {
  const { count, expiresAt } = await db
    .insertInto("passwordAttempts")
    .values({ email, address, count: 1, expiresAt: now() + WINDOW_MINUTES * 60_000 })
    .onConflict((conflict) =>
      conflict
        .columns(["email", "address"])
        .doUpdateSet((row) => ({ count: row("passwordAttempts.count", "+", 1) })),
    )
    .returning(["count", "expiresAt"])
    .executeTakeFirstOrThrow();
  if (count <= limit) return;
  const minutes = Math.ceil((expiresAt - now()) / 60_000);
  throw new Refusal("too-many-attempts", `Too many tries. Try again in ${minutes} min.`, {
    status: 429,
  });
}
