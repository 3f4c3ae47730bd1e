import type { Database } from "../kernel/tables";
import type { NoteName, UpkeepTables } from "./tables";

export type Notes = Partial<Record<NoteName, UpkeepTables["upkeepNotes"]>>;

export async function readNotes(db: Database): Promise<Notes> {
  const notes = await db.selectFrom("upkeepNotes").selectAll().execute();
  return Object.fromEntries(notes.map((note) => [note.name, note]));
}

export async function saveNote(db: Database, name: NoteName, at: number, text = ""): Promise<void> {
  await db
    .insertInto("upkeepNotes")
    .values({ name, text, at })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ text, at }))
    .execute();
}

export async function deleteNote(db: Database, name: NoteName): Promise<void> {
  await db.deleteFrom("upkeepNotes").where("name", "=", name).execute();
}
