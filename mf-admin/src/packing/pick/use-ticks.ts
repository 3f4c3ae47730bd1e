import type { PickedSize } from "@poshak/admin-contracts/packing";
import { createStore, useStore } from "poshak/shared/runtime/stored";
import * as z from "zod/mini";

const BATCHES_KEPT = 5;

const storedSchema = z.array(z.object({ batch: z.string(), ticks: z.array(z.string()) }));

/** Newest first. A phone may drop the page while its owner is among the shelves. */
const store = createStore({
  key: "admin:picked",
  read: (stored) => storedSchema.safeParse(stored).data ?? [],
});

/** With the quantity, so that a row loses its tick when an order changes what it needs. */
const tickOf = ({ sizeId, quantity }: PickedSize): string => `${sizeId}×${quantity}`;

export interface Ticks {
  has(size: PickedSize): boolean;
  set(size: PickedSize, isPicked: boolean): void;
}

export function useTicks(batch: string): Ticks {
  const ticks = useStore(store).find((one) => one.batch === batch)?.ticks ?? [];
  return {
    has: (size) => ticks.includes(tickOf(size)),
    set(size, isPicked) {
      const others = ticks.filter((tick) => tick !== tickOf(size));
      const own = { batch, ticks: isPicked ? [...others, tickOf(size)] : others };
      store.update((all) =>
        [own, ...all.filter((one) => one.batch !== batch)].slice(0, BATCHES_KEPT),
      );
    },
  };
}
