import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { Terminal, Workplace } from "./workplace";

/** A code block, and the file name that stands alone above it, if any. */
const BLOCK = /^(?:`(?<file>[^`\n]+)`\n\n)?```(?<language>\w+)\n(?<code>.*?)^```/gms;

/** Someone who does what a guide's code blocks say, in their order. */
export class Reader {
  private readonly blocks: { file?: string; language?: string; code?: string }[];
  private folder: string;

  constructor(
    guide: string,
    private readonly workplace: Workplace,
    private readonly settings: Record<string, string>,
  ) {
    this.blocks = [...guide.matchAll(BLOCK)].map(({ groups }) => groups!);
    this.folder = workplace.root;
  }

  get finished(): boolean {
    return this.blocks.length === 0;
  }

  /** Saves the files that come before the next commands. */
  async saveFiles(): Promise<void> {
    while (this.blocks[0]?.file) {
      const { file, code } = this.blocks.shift()!;
      await mkdir(dirname(join(this.folder, file!)), { recursive: true });
      await writeFile(join(this.folder, file!), code!);
    }
  }

  /** Goes on to the next commands, which must hold `part`, and gives what they print. */
  async run(part: string): Promise<string> {
    const commands = await this.next(part);
    const printed = await this.workplace.run(this.folder, ["bash", "-ec", commands], this.settings);
    this.folder = resolve(this.folder, /^cd (.+)$/m.exec(commands)?.[1] ?? ".");
    return printed;
  }

  /** The same, for commands that are left running. */
  async leaveRunning(part: string, ready: string): Promise<Terminal> {
    const commands = await this.next(part);
    const terminal = this.workplace.terminal(this.folder, commands, ready, this.settings);
    await terminal.start();
    return terminal;
  }

  private async next(part: string): Promise<string> {
    await this.saveFiles();
    const { language, code = "" } = this.blocks.shift() ?? {};
    if (language !== "sh" || !code.includes(part)) {
      throw new Error(`The guide was expected to say "${part}" next, but says:\n${code}`);
    }
    return code;
  }
}
