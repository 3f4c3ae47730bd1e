import { PAGES_PATH, type PageList, pageListSchema } from "@poshak/admin-contracts/pages";
import { adminCall } from "../kit/admin-call";

export function fetchPageList(): Promise<PageList> {
  return adminCall({ path: PAGES_PATH }, pageListSchema);
}
