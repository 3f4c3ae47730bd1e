import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { IS_LONG, ON_POSTGRES, PATIENT } from "../test/form";
import { startOwnPostgres } from "../test/own-postgres";
import { run, scratchFolder } from "../test/programs";
import { startRealShop } from "../test/real-shop";
import { Rush } from "../test/rush";

const DISK_MEGABYTES = 96;

/** A small file system in memory. Mounting it needs root. */
async function mountDisk() {
  const folder = await scratchFolder();
  await run("mount", ["-t", "tmpfs", "-o", `size=${DISK_MEGABYTES}m`, "tmpfs", folder]);
  onTestFinished(async () => void (await run("umount", ["--lazy", folder])));
  const ballast = join(folder, "ballast");
  return {
    folder,
    fill: () =>
      expect(writeFile(ballast, Buffer.alloc(DISK_MEGABYTES << 20))).rejects.toThrow("ENOSPC"),
    free: () => rm(ballast),
  };
}

test.runIf(!ON_POSTGRES && process.platform === "linux")(
  "a shop that cannot write refuses orders, stays readable, and sells again when it can",
  PATIENT,
  async () => {
    const shop = await startRealShop();
    const limitFiles = (size: string) => run("prlimit", [`--pid=${shop.pid}`, `--fsize=${size}:`]);
    const rush = new Rush(shop);
    await rush.moreOrders(10);
    await limitFiles("4096");
    await rush.moreFailures(12);
    expect((await fetch(`${shop.url}/men`)).status).toBe(200);
    await limitFiles("unlimited");
    await rush.moreOrders(10);
    await rush.expectNothingLost("File size limit");
  },
);

test.runIf(IS_LONG)("a disk that fills up during orders loses none", PATIENT, async () => {
  const disk = await mountDisk();
  const postgres = ON_POSTGRES ? await startOwnPostgres(disk.folder) : undefined;
  const shop = await startRealShop(
    postgres ? { DATABASE_URL: postgres.url } : { DATA_DIR: disk.folder },
  );
  const rush = new Rush(shop);
  await rush.moreOrders(10);
  await disk.fill();
  await rush.moreFailures(60);
  await disk.free();
  // PostgreSQL shuts itself down if it is the write-ahead log that cannot grow.
  await postgres?.stopIfRunning();
  await postgres?.start();
  await rush.moreOrders(50);
  await rush.expectNothingLost("Full disk");
});
