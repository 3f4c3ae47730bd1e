import type { UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("thana_charges")
    .addColumn("city_id", "integer", reference("cities"))
    .addColumn("thana", "text", required)
    .addColumn("charge", "bigint", required)
    .addPrimaryKeyConstraint("thana_charges_place", ["city_id", "thana"])
    .execute();
}
