import type { Generated } from "kysely";
import type { ImportProgress } from "poshak/shared/contracts/import";

export interface ImportTables {
  /** Imports started in the back office, so that any instance can report their progress. */
  imports: {
    id: Generated<number>;
    state: ImportProgress["state"];
    saved: number;
    total: number;
    updatedAt: number;
  };
  /** Where each file name or link that an import has copied into the shop is now. */
  pictureCopies: { id: Generated<number>; reference: string; url: string };
}
