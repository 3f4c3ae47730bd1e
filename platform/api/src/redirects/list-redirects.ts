import { REDIRECTS_PER_PAGE, type Redirects } from "@poshak/admin-contracts/redirects";
import { contains } from "../kernel/contains";
import type { ApiContext } from "../kernel/context";
import { readPage } from "../kernel/read-page";
import { parseAddress, pathKeyOf } from "./address";
import type { Destinations } from "./destinations";
import { tryRedirect } from "./try-redirect";

/** The newest first. `q` is part of either address, or a whole URL. */
export async function listRedirects(
  context: ApiContext,
  destinations: Destinations,
  { page, q = "" }: { page: number; q?: string | undefined },
): Promise<Redirects> {
  const { db } = context;
  const path = q.replace(/^(https?:\/\/[^/]+|[\w.-]+\.[a-z]{2,}(?=\/))/i, "");
  const text = pathKeyOf(parseAddress(path.replace(/^\/*/, "/"))).slice(1);
  const found = db
    .selectFrom("redirects")
    .selectAll()
    .where((eb) => eb.or([contains("key", text), contains("target", text)]))
    .orderBy("id", "desc");
  const { items: rows, total } = await readPage(found, page, REDIRECTS_PER_PAGE);
  const items: Redirects["items"] = [];
  // One by one, since each takes a render or two ahead of shoppers' pages.
  for (const row of rows) {
    const outcome = await tryRedirect(context, destinations, row);
    items.push({ id: row.id, from: row.source, to: row.target, ...outcome });
  }
  const { importedProducts } = await db
    .selectFrom("importedAddresses")
    .select((eb) => eb.fn.count<number>("productId").distinct().as("importedProducts"))
    .executeTakeFirstOrThrow();
  return { items, total, importedProducts };
}
