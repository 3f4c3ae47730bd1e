import { execFileSync } from "node:child_process";
import type { LocalShop } from "@poshak/e2e/local-shop";

const SAMPLE_MS = 500;

export function residentMegabytes({ pid }: LocalShop): number {
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return Math.round(Number(kilobytes) / 1024);
}

export async function peakMegabytesDuring(
  shop: LocalShop,
  work: Promise<unknown>,
): Promise<number> {
  let peak = 0;
  const sample = (): void => {
    peak = Math.max(peak, residentMegabytes(shop));
  };
  const sampling = setInterval(sample, SAMPLE_MS);
  await work.finally(() => clearInterval(sampling));
  sample();
  return peak;
}
