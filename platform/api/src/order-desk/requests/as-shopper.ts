import { once } from "../../kernel/once";
import { notFound } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { lockOrder } from "../../orders/lock-order";
import type { Order } from "../../orders/tables";

const IF_REUSED = "An earlier try went through after all. Please look at the order again.";

/** Makes a shopper's change under the order's lock, once for its key. */
export async function asShopper(
  db: Database,
  { id }: Order,
  { key, essence }: { key: string | undefined; essence: unknown },
  change: (trx: Database, locked: Order) => Promise<void>,
): Promise<void> {
  const keyed = { scope: `shopper ${id}`, key, essence, ifReused: IF_REUSED };
  await db.transaction().execute((trx) =>
    once(trx, keyed, {
      async first(): Promise<{ id: number }> {
        const locked = await lockOrder(trx, { id });
        if (!locked) throw notFound("This order");
        await change(trx, locked);
        return { id };
      },
      repeat: async () => ({ id }),
    }),
  );
}
