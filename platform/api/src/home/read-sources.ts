import { type ProductSource, STANDARD_PROMISES } from "@poshak/admin-contracts/home";
import type { HomeSources } from "@poshak/admin-contracts/home-sources";
import { newBlock } from "@poshak/admin-contracts/new-block";
import { listMenus } from "../catalog/groups/menus";
import { showsDemo } from "../catalog/products/shows-demo";
import type { Reading } from "./reading";
import { showBlock } from "./show-home";

type Named = { id: number; name: string };

/** Tries a block of each source, so that the editor and the page cannot disagree. */
export async function readSources(reading: Reading): Promise<Omit<HomeSources, "fillers">> {
  const { db } = reading;
  const shows = async (block: Parameters<typeof showBlock>[0]): Promise<boolean> =>
    (await showBlock(block, reading)) !== undefined;

  async function tried<Row extends Named>(
    kind: Exclude<ProductSource["kind"], "newest">,
    rows: Row[],
  ): Promise<(Row & { hasProducts: boolean })[]> {
    const found = [];
    for (const row of rows) {
      const source = { kind, id: row.id };
      found.push({ ...row, hasProducts: await shows(newBlock("products", "", { source })) });
    }
    return found;
  }

  const sections = await db.selectFrom("sections").select(["id", "name"]).orderBy("id").execute();
  const categories = (await listMenus(db)).flatMap((menu) =>
    menu.categories.map(({ id, name }) => ({ id, name: `${menu.name} / ${name}` })),
  );
  const sales = await db
    .selectFrom("sales")
    .select(["id", "name", "startsAt", "endsAt"])
    .orderBy("endsAt", "desc")
    .execute();
  const promises = [];
  for (const promise of STANDARD_PROMISES) {
    if (await shows(newBlock("promises", "", { standard: [promise] }))) promises.push(promise);
  }

  return {
    isDemo: await showsDemo(db),
    hasProducts: await shows(newBlock("products", "")),
    hasReviews: await shows(newBlock("reviews", "")),
    section: await tried("section", sections),
    category: await tried("category", categories),
    sale: await tried("sale", sales),
    promises,
  };
}
