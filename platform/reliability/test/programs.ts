import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFailed, onTestFinished } from "vitest";

export const run = promisify(execFile);

export async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** Removed when the test ends. Servers that run as another user can enter it. */
export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), "poshak-reliability-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  await chmod(folder, 0o755);
  return folder;
}

/** Runs a server until the test ends, and prints the end of its output if the test fails. */
export async function serve(
  program: string,
  args: string[],
  cwd: string,
  stopWith: NodeJS.Signals,
) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, HOME: cwd } });
  await once(child, "spawn");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output = (output + chunk).slice(-2000);
    });
  }
  const exited = once(child, "exit");
  onTestFailed(() => console.error(`${program}:\n${output}`));
  onTestFinished(async () => {
    child.kill(stopWith);
    await exited;
  });
}
