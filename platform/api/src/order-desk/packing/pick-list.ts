import type { PickedSize, PickList } from "@poshak/admin-contracts/packing";
import { byWearingOrder } from "../../catalog/browsing/wearing-order";
import type { Database } from "../../kernel/tables";
import { piecesOf } from "../../orders/order-lines";
import type { OrderLine } from "../../orders/tables";
import { obstacleToPicking } from "./obstacles";
import { readBatch } from "./read-batch";

type Wanted = OrderLine & { parcel: string };
type Group = [Wanted, ...Wanted[]];

const { compare } = new Intl.Collator("en", { numeric: true });

export async function readPickList(db: Database, batch: string): Promise<PickList> {
  const { ready, leftOut } = await readBatch(db, batch, obstacleToPicking);
  const wanted = ready
    .flatMap(({ number, lines }) => lines.map((line) => ({ ...line, parcel: number })))
    // The newest line speaks for its group, since a product can be renamed between two orders.
    .sort((one, other) => other.id - one.id);
  const sizes = groupBy(wanted, (line) => line.sizeId);
  const items = groupBy(sizes, ([line]) => `${line.productId} ${line.colour}`).map((colour) => {
    const [[newest]] = colour;
    return {
      name: newest.name,
      colour: newest.colour,
      picture: newest.picture,
      sizes: colour.map(sumSize).sort((one, other) => byWearingOrder(one.size, other.size)),
    };
  });
  items.sort((one, other) => compare(one.name, other.name) || compare(one.colour, other.colour));
  return { items, parcels: ready.map(({ number }) => number), leftOut };
}

function sumSize(lines: Group): PickedSize {
  const [{ sizeId, size, sku }] = lines;
  const parcels = [...new Set(lines.map(({ parcel }) => parcel))].sort(compare);
  return { sizeId, size, sku, quantity: piecesOf(lines), parcels };
}

/** Node 20 has no `Map.groupBy`. */
function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
