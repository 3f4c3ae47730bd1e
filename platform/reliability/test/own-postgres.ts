import { readdirSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { freePorts, run, scratchFolder } from "./programs";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

function programPath(name: string) {
  try {
    const newest = Math.max(...readdirSync(DEBIAN_VERSIONS).map(Number));
    return join(DEBIAN_VERSIONS, String(newest), "bin", name);
  } catch {
    return name;
  }
}

/** A PostgreSQL server for one test, which may stop it or fill its disk. */
export async function startOwnPostgres(folder?: string) {
  const cwd = folder ?? (await scratchFolder());
  const [port] = await freePorts(1);
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) await run("chown", ["postgres", cwd]);
  const call = (name: string, ...args: string[]) =>
    isRoot
      ? run("runuser", ["-u", "postgres", "--", programPath(name), "-D", "data", ...args], { cwd })
      : run(programPath(name), ["-D", "data", ...args], { cwd });

  await call("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--wal-segsize=1", "-N");
  const postgres = {
    dataFolder: join(cwd, "data"),
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start: () => call("pg_ctl", "-l", "log", "-w", "-o", `-h 127.0.0.1 -p ${port} -k ''`, "start"),
    /** `immediate` is a crash: the next start recovers from the write-ahead log. */
    stop: (mode: "fast" | "immediate") => call("pg_ctl", "-m", mode, "stop"),
    stopIfRunning: () => postgres.stop("immediate").catch(() => {}),
  };
  onTestFinished(async () => void (await postgres.stopIfRunning()));
  await postgres.start();
  return postgres;
}
