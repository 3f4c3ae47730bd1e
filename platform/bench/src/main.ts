import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join, parse, resolve } from "node:path";
import { parseArgs } from "node:util";
import { PRESET_IDS } from "@poshak/admin-contracts/look";
import { timed } from "./benchmark";

const DEADLINE_MINUTES = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { catalog: { type: "string" }, photos: { type: "string" }, look: { type: "string" } },
});
const options = {
  catalog: values.catalog && resolve(values.catalog),
  photos: values.photos && resolve(values.photos),
  look: PRESET_IDS.find((id) => id === values.look),
};
const files = await readdir(join(import.meta.dirname, "benchmarks"));
const known = files.map((file) => parse(file).name);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) refuse(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
if (values.look && !options.look) refuse(`--look takes one of: ${PRESET_IDS.join(", ")}.`);
if (options.photos && !options.catalog) refuse("--photos needs the --catalog that names them.");

const interrupt = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interrupt.abort());

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : known) {
  if (interrupt.signal.aborted) break;
  console.log(`\n### ${name}\n\n| Figure | Measured | Target |\n|---|---|---|`);
  const ms = await timed(() => runAlone(name));
  console.error(`(${name} took ${Math.round(ms / 1000)} s)`);
}

/** In a process group and a folder of its own, so that a crash or a hang leaves nothing behind. */
async function runAlone(name: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "poshak-bench-"));
  const script = join(import.meta.dirname, "print-rows.ts");
  const child = spawn(
    process.execPath,
    [...process.execArgv, script, name, JSON.stringify(options)],
    {
      detached: true,
      stdio: ["ignore", "inherit", "inherit"],
      env: { ...process.env, TMPDIR: folder },
      signal: interrupt.signal,
      timeout: DEADLINE_MINUTES * 60_000,
    },
  );
  const [code] = await once(child, "exit").catch(() => []);
  if (code !== 0) {
    console.log("| The rest | This benchmark did not finish | |");
    process.exitCode = 1;
  }
  if (child.pid) endGroup(child.pid);
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

function endGroup(leader: number): void {
  try {
    process.kill(-leader, "SIGKILL");
  } catch {
    // Nothing of it is left.
  }
}

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}
