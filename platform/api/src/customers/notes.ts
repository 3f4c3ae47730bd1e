import type { Staff } from "@poshak/admin-contracts/staff";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { lockCustomer } from "./read-customer";

export async function addNote(
  trx: Database,
  customerId: number,
  note: { text: string; actor: string; at: number },
): Promise<number> {
  await lockCustomer(trx, customerId);
  const adding = trx.insertInto("customerNotes").values({ ...note, customerId });
  return (await adding.returning("id").executeTakeFirstOrThrow()).id;
}

export async function deleteNote(
  db: Database,
  which: { customerId: number; id: number },
  staff: Pick<Staff, "email" | "role">,
): Promise<void> {
  const notes = db.selectFrom("customerNotes").select("actor");
  const note = await notes.where((eb) => eb.and(which)).executeTakeFirst();
  if (!note) return;
  if (staff.role !== "owner" && note.actor !== staff.email) {
    const message = "Only its writer or an owner can delete a note.";
    throw new Refusal("not-allowed", message, { status: 403 });
  }
  await db.deleteFrom("customerNotes").where("id", "=", which.id).execute();
}
