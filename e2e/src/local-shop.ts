import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, type CommandResult, runPoshak } from "./command";

export interface ShopOptions {
  /** Leaves out the demo catalogue. */
  empty?: boolean;
  settings?: Record<string, string>;
  /** A remote's folder, in which to run `poshak dev` instead. */
  develop?: string;
  /** More arguments for that command. */
  args?: string[];
  /** The `bin/poshak.js` of another installation. */
  command?: string;
  /** A build folder to deploy as soon as the shop is open. */
  build?: string | undefined;
}

/** `poshak start` in a process of its own, with a new data folder and a free loopback port. */
export class LocalShop {
  url = "";
  /** Everything that the shop has printed. */
  output = "";
  readonly deployToken: string = randomUUID();
  private process: ChildProcess | undefined;

  private constructor(
    readonly dataDir: string,
    private readonly options: ShopOptions,
  ) {}

  static async open(options: ShopOptions = {}): Promise<LocalShop> {
    const shop = new LocalShop(await mkdtemp(join(tmpdir(), "poshak-journey-")), options);
    await shop.start();
    if (options.build) {
      const { code, stderr } = await shop.poshak(["deploy", options.build]);
      if (code !== 0) {
        await shop.remove();
        throw new Error(`${options.build} was not deployed: ${stderr}`);
      }
    }
    return shop;
  }

  /** After `stop`, starts again at the same address with the same data. */
  async start(): Promise<void> {
    const { empty, develop, command = COMMAND } = this.options;
    const args = develop ? ["dev"] : ["start", ...(empty ? ["--empty"] : [])];
    const child = spawn(process.execPath, [command, ...args, ...(this.options.args ?? [])], {
      cwd: develop ?? this.dataDir,
      env: this.environment(),
    });
    this.process = child;
    this.output = "";
    this.url = await new Promise((resolve, reject) => {
      let address: string | undefined;
      const read = (chunk: Buffer): void => {
        this.output += chunk;
        address ??= /The shop is open at (\S+)\n/.exec(this.output)?.[1];
        if (address) resolve(address);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("close", () => reject(new Error(`The shop did not start:\n${this.output}`)));
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const child = this.process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async remove(): Promise<void> {
    await this.stop("SIGKILL");
    await rm(this.dataDir, { recursive: true, force: true });
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  /** Runs another `poshak` command against this shop. */
  poshak(
    args: string[],
    {
      cwd = this.dataDir,
      input,
      settings,
    }: { cwd?: string; input?: string; settings?: Record<string, string> } = {},
  ): Promise<CommandResult> {
    return runPoshak(args, {
      command: this.options.command,
      cwd,
      input,
      env: { ...this.environment(), SHOP_URL: this.url, ...settings },
    });
  }

  /** Nothing else is inherited, so that a developer's own settings never reach a test. */
  private environment(): NodeJS.ProcessEnv {
    return {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      CHROMIUM_PATH: process.env.CHROMIUM_PATH,
      PORT: this.url ? new URL(this.url).port : "0",
      DATA_DIR: this.dataDir,
      DEPLOY_TOKEN: this.deployToken,
      RATE_LIMIT: "off",
      ...this.options.settings,
    };
  }
}
