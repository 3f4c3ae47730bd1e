import type { StaffChange, StaffRecord } from "@poshak/admin-contracts/staff";
import { notFound, Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { forgetTries } from "./check-password";
import { hashPassword } from "./password-hash";
import { endAllSessions } from "./sessions";
import { hasOwner } from "./setup-link";

/** A new password, or being switched off, signs the person out everywhere. */
export async function changeStaff(
  db: Database,
  id: number,
  change: StaffChange,
): Promise<StaffRecord> {
  const newHash = change.password && (await hashPassword(change.password));
  return db.transaction().execute(async (trx) => {
    // Locks the owners, so that two cannot remove each other at once.
    await trx.updateTable("staff").set({ role: "owner" }).where("role", "=", "owner").execute();
    const login = await trx.selectFrom("staff").selectAll().where("id", "=", id).executeTakeFirst();
    if (!login) throw notFound("This login");

    const { role = login.role, active = login.active === 1 } = change;
    await trx
      .updateTable("staff")
      .set({ role, active: Number(active), passwordHash: newHash || login.passwordHash })
      .where("id", "=", id)
      .execute();
    if (!(await hasOwner(trx))) throw new Refusal("last-owner", "A shop needs at least one owner.");
    if (newHash || !active) await endAllSessions(trx, id);
    if (newHash) await forgetTries(trx, login.email);
    return { id, email: login.email, role, active };
  });
}
