import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { packageRoot } from "@poshak/e2e/command";

const CHECKOUTS = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "poshak/releases");
const PNPM = ["-y", "pnpm@10.34.10"];

export function git(...args: string[]): string {
  return execFileSync("git", args, { cwd: packageRoot, encoding: "utf8" }).trim();
}

/** Installs and builds a commit outside the repository, where it is kept for the next run. */
export function buildCheckout(commit: string): string {
  const root = join(CHECKOUTS, commit);
  if (!existsSync(root)) {
    mkdirSync(CHECKOUTS, { recursive: true });
    const draft = mkdtempSync(`${root}-`);
    const archive = execFileSync("git", ["archive", commit], {
      cwd: packageRoot,
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    execFileSync("tar", ["-x", "-C", draft], { input: archive });
    renameSync(draft, root);
  }
  execFileSync("npx", [...PNPM, "install", "--frozen-lockfile"], { cwd: root, stdio: "inherit" });
  execFileSync("npx", [...PNPM, "run", "build"], { cwd: root, stdio: "inherit" });
  return root;
}
