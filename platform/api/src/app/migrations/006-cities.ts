import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { standardDeliveryCharge } from "poshak/internal/contracts/delivery-charge";
import { required } from "./columns";
import districts from "./districts.json";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "cities")
    .addColumn("name", "text", (column) => column.notNull().unique())
    .addColumn("name_bn", "text", required)
    .addColumn("delivery_charge", "bigint", required)
    .execute();
  const cities = Object.entries(districts).map(([name, nameBn]) => ({
    name,
    nameBn,
    deliveryCharge: standardDeliveryCharge(name),
  }));
  await db.insertInto("cities").values(cities).execute();
}
