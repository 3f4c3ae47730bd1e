import { execFileSync } from "node:child_process";
import type { LocalShop } from "@poshak/e2e/local-shop";

export function residentMegabytes({ pid }: LocalShop): number {
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return Math.round(Number(kilobytes) / 1024);
}
