import { tmpdir } from "node:os";
import { join } from "node:path";
import { type CommandResult, runPoshak } from "@poshak/e2e/command";

/** The command of the built checkout at `root`, which is today's or a release's. */
export function commandOf(root: string): string {
  return join(root, "bin/poshak.js");
}

/** Runs a checkout's command with no settings but these, and gives what it printed. */
export function poshak(root: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const cwd = env.DATA_DIR ?? tmpdir();
  return outputOf(runPoshak(args, { command: commandOf(root), cwd, env }));
}

export async function outputOf(running: Promise<CommandResult>): Promise<string> {
  const { code, stdout, stderr } = await running;
  if (code !== 0) throw new Error(`poshak exited with ${code}:\n${stderr}`);
  return stdout;
}
