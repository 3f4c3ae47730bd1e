import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { type FileProduct, groupBy } from "../formats/format";

/** Each export, and each set of columns, is a source of its own, so the oldest must be forgotten. */
const SOURCES_OF_A_KIND = 10;

/** A file's values by field. A long text is kept as its hash. */
export type Facts = Record<string, string | number | null>;

/** A colour or size by the shop's id, which no rename changes, with the file's name for it. */
export interface SaidRow {
  id: number;
  name: string | undefined;
  facts: Facts;
}

/** What one source last said of one product. */
export interface Said {
  facts: Facts;
  colours: SaidRow[];
  sizes: SaidRow[];
}

export interface Memory {
  id: number;
  source: string;
  said: Said;
}

/** By product, newest first. */
export async function loadMemories(
  db: Database,
  productIds: number[],
): Promise<Map<number, Memory[]>> {
  const rows = await inChunks(productIds, (ids) =>
    db
      .selectFrom("importMemories")
      .select(["id", "productId", "source", "said"])
      .where("productId", "in", ids)
      .orderBy("id", "desc")
      .execute(),
  );
  const memories = rows.map((row) => ({ ...row, said: JSON.parse(row.said) as Said }));
  return groupBy(memories, (memory) => memory.productId);
}

/**
 * What this source last said. A sheet that has gained or lost a column is a new source, so the
 * other sheets answer for whatever it has not said itself. An export began as what was `exported`.
 */
export function recall(
  memories: Memory[],
  source: string,
  exported: Said | undefined,
): Said | undefined {
  const isSheet = (name: string): boolean => kindOf(name) === "sheet";
  const own = memories.filter((memory) => memory.source === source);
  const others = memories.filter(
    (memory) => memory.source !== source && isSheet(memory.source) && isSheet(source),
  );
  const [first, ...rest] = [...own, ...others].map((memory) => memory.said).concat(exported ?? []);
  return first && rest.reduce(layOver, first);
}

/** A source's first word: `sheet`, `export`, `shopify` or `woocommerce`. */
function kindOf(source: string): string {
  return source.replace(/ .*/, "");
}

export interface Statement {
  productId: number;
  product: FileProduct;
  said: Said;
  memories: Memory[];
}

/** A source's memory keeps what its file left blank this time, but not the variants that it dropped. */
export async function remember(trx: Database, statements: Statement[]): Promise<void> {
  const forgotten: number[] = [];
  const rows = statements.map(({ productId, product, said, memories }) => {
    const { source, importKey, name, isWhole } = product;
    const own = memories.find((memory) => memory.source === source);
    const surplus = memories
      .filter((memory) => memory !== own && kindOf(memory.source) === kindOf(source))
      .slice(SOURCES_OF_A_KIND - 1);
    forgotten.push(...[own ?? [], surplus].flat().map((memory) => memory.id));
    const all = own ? layOver(said, own.said) : said;
    const sizes = isWhole ? all.sizes.slice(0, said.sizes.length) : all.sizes;
    return { productId, source, importKey, name, said: JSON.stringify({ ...all, sizes }) };
  });
  await inChunks(forgotten, (ids) =>
    trx.deleteFrom("importMemories").where("id", "in", ids).execute(),
  );
  await inChunks(rows, (chunk) => trx.insertInto("importMemories").values(chunk).execute());
}

function layOver(upper: Said, lower: Said): Said {
  return {
    facts: { ...lower.facts, ...upper.facts },
    colours: layRowsOver(upper.colours, lower.colours),
    sizes: layRowsOver(upper.sizes, lower.sizes),
  };
}

/** The upper rows stay in front, so a name means what it meant most recently. */
function layRowsOver(upper: SaidRow[], lower: SaidRow[]): SaidRow[] {
  const rows = new Map(upper.map((row) => [row.id, row]));
  for (const { id, name, facts } of lower) {
    const over = rows.get(id);
    rows.set(id, { id, name: over?.name ?? name, facts: { ...facts, ...over?.facts } });
  }
  return [...rows.values()];
}
