import { inChunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";
import { keyOf, parseAddress } from "./address";
import { targetOf } from "./typed-address";

/**
 * Redirects to a page follow it, so that whatever takes its old address does not get them. The
 * moves happen at once, since one may take the address that another leaves.
 */
export async function keepOldAddresses(
  trx: Database,
  moves: { from: string; to: string }[],
): Promise<void> {
  const planned = [];
  for (const move of moves) {
    const [from, to] = [parseAddress(move.from), parseAddress(move.to)];
    if (keyOf(from) === keyOf(to)) continue;
    const followers = await trx
      .selectFrom("redirects")
      .select("id")
      .where("target", "=", targetOf(from))
      .where("key", "!=", keyOf(to))
      .execute();
    planned.push({ from, to, followers: followers.map(({ id }) => id) });
  }
  for (const { to, followers } of planned) {
    const target = targetOf(to);
    await inChunks(followers, (ids) =>
      trx.updateTable("redirects").set({ target }).where("id", "in", ids).execute(),
    );
  }
  for (const { from, to } of planned) {
    const [source, target] = [targetOf(from), targetOf(to)];
    await trx
      .insertInto("redirects")
      .values({ key: keyOf(from), source, target, author: "shop" })
      .onConflict((conflict) => conflict.column("key").doUpdateSet({ target, author: "shop" }))
      .execute();
  }
  for (const { to } of planned) {
    await trx
      .deleteFrom("redirects")
      .where((eb) => eb.and({ key: keyOf(to), author: "shop" }))
      .execute();
  }
}
