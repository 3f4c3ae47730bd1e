import { IMPORT_LIMITS } from "@poshak/admin-contracts/import";
import type { Refusal } from "../../kernel/refusal";
import { refuseFile } from "../findings";

/** How far down the header may be, below titles and notes. */
export const HEADER_SEARCH_ROWS = 50;

/** One way to see a file as cells: a worksheet, or text split by one delimiter. */
export interface Grid {
  /** A worksheet's name. */
  name?: string;
  firstRows: string[][];
  allRows(): Promise<string[][]>;
}

export function tooManyRows(): Refusal {
  const limit = IMPORT_LIMITS.rows.toLocaleString("en");
  return refuseFile(`A file may have at most ${limit} rows. Split this one.`);
}

export function tooManyBytes(megabytes: number = IMPORT_LIMITS.megabytes): Refusal {
  return refuseFile(`A file may be at most ${megabytes} MB. Split this one.`);
}

export const MAX_FILE_BYTES = IMPORT_LIMITS.megabytes * 1024 * 1024;
