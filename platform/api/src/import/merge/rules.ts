import type { ImportOptions } from "@poshak/admin-contracts/import";
import type { Findings } from "../findings";
import type { FileProduct } from "../formats/format";

/** What holds for every product of one import. */
export interface MergeRules extends ImportOptions {
  menus: string[];
  /** For a product that suggests none of them. */
  usualMenu: string;
  sections: { id: number; name: string }[];
  /** The address for each picture that the file names and that can be had. */
  pictureUrls: ReadonlyMap<string, string>;
  /** By a crop's address, the whole photo's. */
  wholeUrls: ReadonlyMap<string, string>;
  /** The new products that join New Arrival. */
  newArrivals: ReadonlySet<FileProduct>;
  /** By size, the pieces that orders have taken or given back since the file was checked. */
  movedSinceCheck: ReadonlyMap<number, number>;
  findings: Findings;
}
