import { pipeline } from "node:stream/promises";
import type { ShopData } from "@poshak/api/kernel/context";
import { withShop } from "../open-shop";

/** Writes an export to standard output. A reader that stops early, as `head` does, is no fault. */
export function printExport(lines: (shop: ShopData) => AsyncIterable<string>): Promise<void> {
  return withShop((shop) =>
    pipeline(lines(shop), process.stdout).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
    }),
  );
}
