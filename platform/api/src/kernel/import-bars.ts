import { chunks, inChunks } from "./in-chunks";
import { fingerprintOf } from "./once";
import type { Database } from "./tables";

/**
 * There are so few mobile numbers that a whole hash gives one away in minutes, and a key would lie
 * in the same database. These 24 bits fit some forty numbers, and a stranger's once in 16 million.
 */
const markOf = (contact: string): string => fingerprintOf(contact).slice(0, 4);

/** Keeps an old file from bringing back a phone or e-mail address. */
export async function barFromImports(trx: Database, contacts: string[]): Promise<void> {
  for (const chunk of chunks(contacts)) {
    await trx
      .insertInto("importBars")
      .values(chunk.map((contact) => ({ fingerprint: markOf(contact) })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function barredAmong(db: Database, contacts: string[]): Promise<Set<string>> {
  const bars = await inChunks(contacts.map(markOf), (chunk) =>
    db.selectFrom("importBars").selectAll().where("fingerprint", "in", chunk).execute(),
  );
  const barred = new Set(bars.map(({ fingerprint }) => fingerprint));
  return new Set(contacts.filter((contact) => barred.has(markOf(contact))));
}
