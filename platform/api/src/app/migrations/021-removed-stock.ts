import type { UntypedDatabase } from "@poshak/storage/migrate";
import { sql } from "kysely";

/** Makes every ledger sum to the stock on offer, without changing what shoppers can buy. */
export async function up(db: UntypedDatabase): Promise<void> {
  const now = sql`cast(${Date.now()} as bigint)`;
  await sql`
    insert into stock_movements (size_id, quantity, reason, at)
    select sizes.id, stock - coalesce(sum(quantity), 0), 'correction', ${now}
    from sizes left join stock_movements on size_id = sizes.id
    group by sizes.id
    having stock <> coalesce(sum(quantity), 0)
  `.execute(db);
  await sql`
    insert into stock_movements (size_id, quantity, reason, at)
    select id, -stock, 'removed', ${now} from sizes where archived = 1 and stock > 0
  `.execute(db);
  await sql`update sizes set stock = 0 where archived = 1`.execute(db);
}
