import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { Refusal } from "../../kernel/refusal";
import { type FileBytes, runApart } from "./run-apart";

function run(program: string, file: FileBytes) {
  const context = { importProcess: { args: ["-e", program] }, now: Date.now };
  return runApart(context as never, {} as never, file, new AbortController().signal);
}

test("a process that ends before it has read its file says why", async () => {
  const running = run("throw new Error('No database')", [Buffer.alloc(8_000_000)]);
  await expect(running).rejects.toThrow(/ended with 1: .*No database/s);
});

test("a file that has lost a piece is refused, and its process ends", async () => {
  const refusal = new Refusal("upload-incomplete", "Send it again.");
  async function* file() {
    yield Buffer.from("Name");
    throw refusal;
  }
  await expect(run("process.stdin.resume()", file())).rejects.toBe(refusal);
});

test("a shop that has run out of file descriptors fails the task, and lives", async () => {
  const shop = `
    import { openSync } from "node:fs";
    const { runApart } = await import(process.argv[1]);
    const context = { importProcess: { args: [] }, now: Date.now };
    const { stdout } = process;
    try { for (;;) openSync("/dev/null"); } catch {}
    await runApart(context, {}, [], new AbortController().signal).catch((error) => stdout.write(String(error)));`;
  const node = [process.execPath, "--import", "tsx", "--input-type=module", "-e", shop];
  const limited = ["-c", 'ulimit -n 256 && exec "$@"', "sh", ...node];
  const subject = join(import.meta.dirname, "run-apart.ts");
  expect((await promisify(execFile)("sh", [...limited, subject])).stdout).toContain("EMFILE");
});
