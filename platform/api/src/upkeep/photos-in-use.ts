import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import type { Database, Tables } from "../kernel/tables";

const ROWS_PER_SLICE = 500;
/** Loose, so that any width or format counts, and so does a full link. */
const PHOTO_PATH = /photos\/([a-z0-9-]+)\//g;

type Place = {
  [Table in keyof Tables]: [table: Table, key: keyof Tables[Table], text: keyof Tables[Table]];
}[keyof Tables];

/** Everywhere that a photo can be named. Drafts and archived products have `pictures` too. */
const PLACES: Place[] = [
  ["pictures", "id", "url"],
  ["orderLines", "id", "picture"],
  ["products", "id", "description"],
  ["shopSettings", "key", "json"],
  ["documentTexts", "revision", "json"],
  ["exportedProducts", "exportId", "said"],
];

/** The ids of the photos that something names, and of the whole photos that those were cut from. */
export async function photosInUse(db: Database): Promise<Set<string>> {
  const used = new Set<string>();
  for (const place of PLACES) {
    for await (const { text } of readInSlices(db, place)) {
      for (const id of idsIn(text)) used.add(id);
    }
  }
  for await (const crop of readInSlices(db, ["photoCrops", "url", "wholeUrl"])) {
    if (!idsIn(String(crop.key)).some((id) => used.has(id))) continue;
    for (const id of idsIn(crop.text)) used.add(id);
  }
  return used;
}

function idsIn(text: string | null): string[] {
  return [...(text ?? "").matchAll(PHOTO_PATH)].flatMap(([, id]) => id ?? []);
}

interface Row {
  key: string | number;
  text: string | null;
}

async function* readInSlices(db: Database, [table, key, text]: Place): AsyncGenerator<Row> {
  let last: Row | undefined;
  do {
    const rest = last ? sql`${sql.ref(key)} > ${last.key}` : sql`true`;
    const { rows } = await sql<Row>`
      select ${sql.ref(key)} as key, ${sql.ref(text)} as text from ${sql.table(table)}
      where ${rest} order by 1 limit ${sql.lit(ROWS_PER_SLICE)}
    `.execute(db);
    yield* rows;
    last = rows.at(-1);
    await setImmediate();
  } while (last);
}
