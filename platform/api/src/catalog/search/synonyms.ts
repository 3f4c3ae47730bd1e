import type { Synonyms } from "@poshak/admin-contracts/synonyms";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { changeCatalog } from "../products/product-changes";
import { BUILT_IN_SYNONYMS } from "./built-in-synonyms";

export async function loadSynonyms(db: Database): Promise<Synonyms> {
  const { version, groups } = await db.selectFrom("synonyms").selectAll().executeTakeFirstOrThrow();
  return { version, groups: groups === null ? BUILT_IN_SYNONYMS : JSON.parse(groups) };
}

export function saveSynonyms(db: Database, { version, groups }: Synonyms): Promise<Synonyms> {
  return changeCatalog(db, async (trx) => {
    const saved = await trx
      .updateTable("synonyms")
      .set((eb) => ({ version: eb("version", "+", 1), groups: JSON.stringify(groups) }))
      .where("version", "=", version)
      .returning("version")
      .executeTakeFirst();
    if (saved) return { version: saved.version, groups };
    throw new Refusal(
      "changed-meanwhile",
      "Somebody else changed the list. Copy your changes, reload the page and add them again.",
    );
  });
}
