import type { Version } from "@poshak/admin-contracts/documents";
import type { Database } from "../kernel/tables";
import { parseContents, wholeRevision } from "./contents";
import { DRAFT } from "./editions";

/** The published one comes first. */
export async function readVersions(db: Database): Promise<Version[]> {
  const rows = await db
    .selectFrom("editions")
    .selectAll()
    .where("number", ">", DRAFT)
    .orderBy("number", "desc")
    .execute();
  return rows.map((row) => ({
    id: row.number,
    revision: wholeRevision(parseContents(row.contents)),
    at: row.at,
    by: row.actor,
    changes: JSON.parse(row.changes),
    restoredFrom: row.restoredFrom,
  }));
}
