import type { ImportRequest } from "@poshak/admin-contracts/import";
import type { DatabaseLocation } from "@poshak/storage/database";
import type { CostAccess } from "../../staff/cost-access";

export interface Task {
  /** The row that shows its progress. Deleting the row ends the work. */
  jobId?: number;
  /** The file's length, so that one which was cut off on its way is never taken for whole. */
  bytes: number;
  options: ImportRequest & CostAccess;
  /**
   * Only a `report` needs the file to be imported. A `count` is that of its products.
   * `redirects` and `customers` are the rows of a list of those, in place of products.
   * A `statement` is the cells of a courier's file.
   */
  wanted: "count" | "preview" | "report" | "redirects" | "customers" | "statement";
  actor?: string | undefined;
}

/** What the import process is sent. The file comes on its standard input. */
export interface Orders extends Task {
  database: DatabaseLocation;
  now: number;
}

/** How the process ended. A `refused` one wrote its causes, and a `done` one its result, as JSON. */
export const EXIT = { done: 0, cutShort: 2, refused: 20 } as const;
