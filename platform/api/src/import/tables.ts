import type { ImportJob } from "@poshak/admin-contracts/import-jobs";
import type { Generated } from "kysely";

export interface ImportTables {
  /** Files sent to the back office, so that any instance can report their progress. */
  imports: {
    id: Generated<number>;
    state: ImportJob["state"];
    saved: number;
    total: number;
    updatedAt: number;
    fileName: string | null;
    bytes: number | null;
    actor: string | null;
    /** 1 for an owner's file, until it is known to have no column of costs. */
    withCosts: Generated<number>;
    /** JSON: `JobOptions`. */
    options: string | null;
    /** JSON: an `ImportStep`. */
    step: string | null;
    /** JSON: what is wrong with the file. */
    problems: string | null;
    /** JSON: what it did. Only for an import with no `fileName`; a job's is in the file store. */
    report: string | null;
  };
  /** What each source last said of a product, and what it called it. */
  importMemories: {
    id: Generated<number>;
    productId: number;
    source: string;
    importKey: string;
    name: string;
    /** JSON: a `Said`. */
    said: string;
  };
  /** Each state in which a product has been exported. `said` is JSON: a `Said`. */
  exportedProducts: { exportId: string; productId: number; said: string; exportedAt: number };
  /** Where each file name or link that an import has copied into the shop is now. */
  pictureCopies: { id: Generated<number>; reference: string; url: string };
}
