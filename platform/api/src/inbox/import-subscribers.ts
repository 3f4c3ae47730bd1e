import { barFromImports, barredAmong } from "../kernel/import-bars";
import type { Database } from "../kernel/tables";
import { newToken } from "../kernel/tokens";

/** What the shop knows of an address. One that it `removed` is no longer on the list at all. */
export type Standing = "confirmed" | "unconfirmed" | "unsubscribed" | "removed";

export async function standingsOf(db: Database, emails: string[]): Promise<Map<string, Standing>> {
  const standings = new Map<string, Standing>();
  if (emails.length === 0) return standings;
  for (const email of await barredAmong(db, emails)) standings.set(email, "removed");
  const listed = await db
    .selectFrom("subscribers")
    .selectAll()
    .where("email", "in", emails)
    .execute();
  for (const { email, confirmedAt, unsubscribedAt } of listed) {
    const waiting = confirmedAt === null ? "unconfirmed" : "confirmed";
    standings.set(email, unsubscribedAt === null ? waiting : "unsubscribed");
  }
  return standings;
}

/** For people who agreed at the shop's former home. Nobody is mailed, and no listed address changes. */
export async function addConsenting(trx: Database, emails: string[], at: number): Promise<void> {
  if (emails.length === 0) return;
  const agreed = { locale: "en", createdAt: at, invitedAt: at, confirmedAt: at } as const;
  await trx
    .insertInto("subscribers")
    .values(emails.map((email) => ({ ...agreed, email, token: newToken() })))
    .onConflict((conflict) => conflict.column("email").doNothing())
    .execute();
}

/** The person can subscribe again, but no file can do it for them. */
export function removeSubscriber(db: Database, id: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const gone = await trx
      .deleteFrom("subscribers")
      .where("id", "=", id)
      .returning("email")
      .execute();
    await barFromImports(
      trx,
      gone.map(({ email }) => email),
    );
  });
}
