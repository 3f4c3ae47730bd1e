import type { PickedSize, PickList } from "@poshak/admin-contracts/packing";
import clsx from "clsx";
import { Checkbox } from "poshak/shared/ui/choice";
import { Picture } from "poshak/shared/ui/picture";
import type { ReactElement } from "react";
import { counted } from "../../kit/counted";
import { Muted } from "../../kit/layout";
import print from "../../orders/papers/print.module.css";
import styles from "./pick.module.css";
import { useTicks } from "./use-ticks";

const piecesOf = (sizes: PickedSize[]): number =>
  sizes.reduce((sum, { quantity }) => sum + quantity, 0);

export function PickItems({ batch, list }: { batch: string; list: PickList }): ReactElement {
  const ticks = useTicks(batch);
  const sizes = list.items.flatMap((item) => item.sizes);
  const pieces = counted(piecesOf(sizes), "piece");
  return (
    <>
      <p className={styles.progress}>
        <span>{`${pieces} for ${counted(list.parcels.length, "parcel")}`}</span>
        <strong role="status">{`${piecesOf(sizes.filter(ticks.has))} picked`}</strong>
      </p>
      <ul aria-label="To pick" className={clsx(styles.items, print.text)}>
        {list.items.map((item) => (
          <li key={item.sizes[0]?.sizeId} className={styles.item}>
            {/* Eager, or those below the first screen would print blank. */}
            <Picture src={item.picture} alt="" sizes="72px" eager />
            <div>
              <h2 className={styles.name}>{`${item.name}, ${item.colour}`}</h2>
              {item.sizes.map((size) => (
                <Checkbox
                  key={size.sizeId}
                  className={clsx(styles.size, ticks.has(size) && styles.picked)}
                  label={<SizeWords {...size} />}
                  checked={ticks.has(size)}
                  onChange={({ target }) => ticks.set(size, target.checked)}
                />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

function SizeWords({ size, sku, quantity, parcels }: PickedSize): ReactElement {
  return (
    <>
      <span className={styles.count}>
        <strong>{size}</strong> <strong>{`× ${quantity}`}</strong>
      </span>{" "}
      <Muted>{`${sku} · for ${parcels.join(", ")}`}</Muted>
    </>
  );
}
