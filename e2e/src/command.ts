import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const packageRoot: string = dirname(
  createRequire(import.meta.url).resolve("poshak/package.json"),
);
export const COMMAND: string = join(packageRoot, "bin/poshak.js");

export interface CommandResult {
  code: number;
  stdout: string;
  stderr: string;
}

interface CommandOptions {
  /** The `bin/poshak.js` of another installation. */
  command?: string | undefined;
  env: NodeJS.ProcessEnv;
  cwd?: string;
  input?: string | undefined;
}

export function runPoshak(
  args: string[],
  { command = COMMAND, input, ...options }: CommandOptions,
): Promise<CommandResult> {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [command, ...args],
      { ...options, maxBuffer: Number.POSITIVE_INFINITY },
      (_error, stdout, stderr) => resolve({ code: child.exitCode ?? 1, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}
