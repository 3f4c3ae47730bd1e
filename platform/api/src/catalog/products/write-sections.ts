import { inChunks } from "../../kernel/in-chunks";
import { notFound } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { WrittenProduct } from "./write-variants";

/** A product keeps its place in the sections it stays in, and joins others at the end. */
export async function writeSections(trx: Database, products: WrittenProduct[]): Promise<void> {
  const placed = products.filter(({ draft }) => draft.sectionIds);
  if (placed.length === 0) return;
  const sections = await trx
    .selectFrom("sections")
    .leftJoin("sectionProducts", "sectionProducts.sectionId", "sections.id")
    .select((eb) => ["sections.id", eb.fn.max("sectionProducts.position").as("last")])
    .groupBy("sections.id")
    .execute();
  const known = new Set(sections.map((section) => section.id));
  if (placed.some(({ draft }) => draft.sectionIds?.some((id) => !known.has(id)))) {
    throw notFound("A section");
  }

  for (const { id: sectionId, last } of sections) {
    const moved = (joins: boolean): number[] =>
      placed
        .filter(({ draft }) => draft.sectionIds?.includes(sectionId) === joins)
        .filter(({ stored }) => (stored?.sectionIds.includes(sectionId) ?? false) !== joins)
        .map((product) => product.id);
    await inChunks(moved(false), (ids) =>
      trx
        .deleteFrom("sectionProducts")
        .where("sectionId", "=", sectionId)
        .where("productId", "in", ids)
        .execute(),
    );
    const first = (last ?? -1) + 1;
    await inChunks(
      moved(true).map((productId, index) => ({ sectionId, productId, position: first + index })),
      (rows) => trx.insertInto("sectionProducts").values(rows).execute(),
    );
  }
}
