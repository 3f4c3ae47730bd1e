import type { ImportJob } from "@poshak/admin-contracts/import-jobs";
import { formatNumber } from "poshak/shared/text/number";
import { counted } from "../kit/counted";

/** "1,200 of 3,000 products". */
export function savedSoFar({ saved, total }: ImportJob): string {
  return `${formatNumber(saved, "en")} of ${counted(total, "product")}`;
}
