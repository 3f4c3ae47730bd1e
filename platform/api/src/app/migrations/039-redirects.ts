import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { inChunks } from "../../kernel/in-chunks";
import { productAddress } from "../../redirects/old-shops/imported-addresses";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "redirects")
    .addColumn("key", "text", (column) => column.notNull().unique())
    .addColumn("source", "text", required)
    .addColumn("target", "text", required)
    .addColumn("author", "text", required)
    .execute();

  await createTableWithId(db, "missing_pages")
    .addColumn("path", "text", (column) => column.notNull().unique())
    .addColumn("visits", "integer", required)
    .addColumn("last_at", "bigint", required)
    .execute();

  await db.schema
    .createTable("imported_addresses")
    .addColumn("product_id", "integer", reference("products"))
    .addColumn("address", "text", required)
    .addColumn("family", "text", required)
    .addColumn("seniority", "integer", required)
    .addPrimaryKeyConstraint("imported_addresses_key", ["product_id", "address"])
    .execute();
  await db.schema
    .createIndex("imported_addresses_family")
    .on("imported_addresses")
    .column("family")
    .execute();
  await addEarlierImports(db);
}

/** A file's own name for a product is the better one, since staff may have renamed it. */
async function addEarlierImports(db: UntypedDatabase): Promise<void> {
  const remembered = await db
    .selectFrom("import_memories")
    .select(["product_id as id", "import_key as key", "name"])
    .where("name", "!=", "")
    .execute();
  const stored = await db
    .selectFrom("products")
    .select(["id", "import_key as key", "name"])
    .where("import_key", "is not", null)
    .execute();
  const latest = new Map([...stored, ...remembered].map((row) => [`${row.id} ${row.key}`, row]));
  const rows = [...latest.values()].flatMap(({ id, key, name }) => {
    const address = productAddress({ importKey: String(key), name: String(name) });
    return address ? [{ product_id: id, ...address }] : [];
  });
  await inChunks(rows, (chunk) =>
    db
      .insertInto("imported_addresses")
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}
