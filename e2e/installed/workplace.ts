import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { packageRoot } from "../src/command";
import { test as base } from "../src/test";

/** What pnpm and Playwright tell their children would make these commands unlike a user's. */
const INHERITED = /^(npm_(?!config_nodedir)|pnpm_|NODE_PATH|PW|PLAYWRIGHT_TEST|TEST_)/i;

/** Where SQLite has to be compiled, this makes it take seconds rather than minutes. */
const UNOPTIMISED = { CFLAGS: "-O0", CXXFLAGS: "-O0" };

function environment(settings: Record<string, string>) {
  const own = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  return { ...Object.fromEntries(own), ...UNOPTIMISED, ...settings };
}

/** Commands that are left running, and are stopped together as Ctrl+C does. */
export class Terminal {
  private running: { shell: ChildProcess; closed: Promise<unknown> } | undefined;

  constructor(
    private readonly launch: () => ChildProcess,
    private readonly ready: string,
  ) {}

  async start() {
    const shell = this.launch();
    const closed = once(shell, "close").finally(() => {
      this.running = undefined;
    });
    this.running = { shell, closed };
    let printed = "";
    await new Promise<void>((resolve, reject) => {
      for (const stream of [shell.stdout!, shell.stderr!]) {
        stream.on("data", (chunk) => {
          printed += chunk;
          if (printed.includes(this.ready)) resolve();
        });
      }
      closed.then(() => reject(new Error(`It never said "${this.ready}":\n${printed}`)), reject);
    });
  }

  async stop() {
    if (!this.running) return;
    process.kill(-this.running.shell.pid!, "SIGINT");
    await this.running.closed;
  }
}

/** A folder outside the repository, in which a user's commands are run. */
export class Workplace {
  readonly terminals: Terminal[] = [];

  constructor(readonly root: string) {}

  async folder(name: string) {
    await mkdir(join(this.root, name), { recursive: true });
    return join(this.root, name);
  }

  async run(cwd: string, [program, ...args]: string[], settings: Record<string, string> = {}) {
    const running = promisify(execFile)(program!, args, {
      cwd,
      env: environment(settings),
      maxBuffer: Infinity,
    });
    const { stdout } = await running.catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
    return stdout;
  }

  terminal(cwd: string, commands: string, ready: string, settings: Record<string, string>) {
    const options = { cwd, env: environment(settings), detached: true };
    const terminal = new Terminal(() => spawn("bash", ["-ec", commands], options), ready);
    this.terminals.push(terminal);
    return terminal;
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

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}

export const commandIn = (folder: string) => join(folder, "node_modules/.bin/poshak");

export const test = base.extend<{ workplace: Workplace }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async workplace({}, use) {
    const root = await mkdtemp(join(tmpdir(), "poshak-installed-"));
    const workplace = new Workplace(root);
    await use(workplace);
    await Promise.all(workplace.terminals.map((terminal) => terminal.stop()));
    await rm(root, { recursive: true, force: true });
  },
  baseURL: undefined,
});
