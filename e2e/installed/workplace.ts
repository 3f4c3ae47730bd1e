import { execFile } from "node:child_process";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { packageRoot } from "../src/command";
import { test as base } from "../src/test";

/** What pnpm and Playwright tell their children would make these commands unlike a user's. */
const INHERITED = /^(npm_(?!config_nodedir)|pnpm_|NODE_PATH|PW|PLAYWRIGHT_TEST|TEST_)/i;

/** Where SQLite has to be compiled, this makes it take seconds rather than minutes. */
const UNOPTIMISED = { CFLAGS: "-O0", CXXFLAGS: "-O0" };

/** A folder outside the repository, in which a user's commands are run. */
class Workplace {
  constructor(readonly root: string) {}

  async folder(name: string) {
    await mkdir(join(this.root, name), { recursive: true });
    return join(this.root, name);
  }

  async run(cwd: string, [program, ...args]: string[], settings: Record<string, string> = {}) {
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !INHERITED.test(name)),
    );
    const running = promisify(execFile)(program!, args, {
      cwd,
      env: { ...env, ...UNOPTIMISED, ...settings },
      maxBuffer: Infinity,
    });
    const { stdout } = await running.catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
    return stdout;
  }

  async pack() {
    const printed = await this.run(packageRoot, [
      "npm",
      "pack",
      "--silent",
      "--pack-destination",
      this.root,
    ]);
    return join(this.root, printed.trim().split("\n").pop()!);
  }
}

export const commandIn = (folder: string) => join(folder, "node_modules/.bin/poshak");

export const test = base.extend<{ workplace: Workplace }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async workplace({}, use) {
    const root = await mkdtemp(join(tmpdir(), "poshak-installed-"));
    await use(new Workplace(root));
    await rm(root, { recursive: true, force: true });
  },
  baseURL: undefined,
});
