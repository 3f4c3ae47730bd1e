import { chunks, inChunks } from "./in-chunks";
import { fingerprintOf } from "./once";
import type { Database } from "./tables";

/** Keeps an old file from bringing back a phone or e-mail address. Only its hash is stored. */
export async function barFromImports(trx: Database, contacts: string[]): Promise<void> {
  for (const chunk of chunks(contacts)) {
    await trx
      .insertInto("importBars")
      .values(chunk.map((contact) => ({ fingerprint: fingerprintOf(contact) })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function barredAmong(db: Database, contacts: string[]): Promise<Set<string>> {
  const byPrint = new Map(contacts.map((contact) => [fingerprintOf(contact), contact]));
  const bars = await inChunks([...byPrint.keys()], (chunk) =>
    db.selectFrom("importBars").selectAll().where("fingerprint", "in", chunk).execute(),
  );
  return new Set(bars.flatMap(({ fingerprint }) => byPrint.get(fingerprint) ?? []));
}
