import type { Store } from "poshak/shared/runtime/stored";
import { createPersonalStore } from "poshak/shared/storage/personal-store";

declare module "poshak/shared/runtime/bus" {
  interface BusEvents {
    "mf-points:earned": { points: number; reason: string };
  }
}

export const balance: Store<number> = createPersonalStore({
  name: "balance",
  read: (stored) => Number(stored) || 0,
});
