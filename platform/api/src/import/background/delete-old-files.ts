import type { ShopData } from "../../kernel/context";
import { IMPORTS_FOLDER, JobFiles } from "./job-files";
import { keptRows } from "./job-rows";

export async function deleteOldFiles(shop: ShopData): Promise<void> {
  // Listed first: a job has its row before any file, so a new one cannot be taken for an old one.
  const keys = await shop.files.list(IMPORTS_FOLDER);
  const ids = new Set(keys.map((key) => Number(key.split("/")[1])));
  for (const { id } of await keptRows(shop)) ids.delete(id);
  for (const id of ids) await new JobFiles(shop.files, id).remove();
}
