import { cp, mkdtemp, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { packageRoot } from "../../src/command";
import { type DerivedRelease, deriveRelease, type Edits } from "../../src/derive-release";
import type { LocalShop } from "../../src/local-shop";

interface Serving {
  release: string;
  errors: { source: string; message: string }[];
}

interface PartStatus {
  name: string;
  live: Serving;
  canary: Serving | null;
}

/** Does what a team does at its own desk, with the real command, outside this repository. */
export class Team {
  constructor(private readonly shop: LocalShop) {}

  /** Resolves to what the command printed, and fails the journey if it was refused. */
  async run(args: string[], cwd: string = this.shop.dataDir): Promise<string> {
    const { code, stdout, stderr } = await this.shop.poshak(args, { cwd });
    expect(code, stderr).toBe(0);
    return stdout;
  }

  /** Resolves to the reason that the command gave. */
  async refused(args: string[], settings: Record<string, string> = {}): Promise<string> {
    const { code, stdout, stderr } = await this.shop.poshak(args, { settings });
    expect(code, stdout).toBe(1);
    return stderr;
  }

  /** What the shop has done by itself, the newest first. */
  async rulings(): Promise<{ release: string; action: string; reason: string }[]> {
    const { history } = JSON.parse(await this.run(["releases", "--json"]));
    return history.filter(({ actor }) => actor === "(automatic)");
  }

  async parts(): Promise<Record<string, PartStatus>> {
    const { parts }: { parts: PartStatus[] } = JSON.parse(await this.run(["releases", "--json"]));
    return Object.fromEntries(parts.map((part) => [part.name, part]));
  }

  /** Copies a remote's source, replaces some text in one of its files, and builds it. */
  async buildEdited(part: string, file: string, from: string, to: string): Promise<string> {
    const root = join(await mkdtemp(join(this.shop.dataDir, "desk-")), part);
    for (const name of ["package.json", "tsconfig.json", "src"]) {
      await cp(join(packageRoot, part, name), join(root, name), { recursive: true });
    }
    const source = await readFile(join(root, file), "utf8");
    expect(source).toContain(from);
    await writeFile(join(root, file), source.replace(from, to));
    return this.build(root, part);
  }

  buildReworded(part: string, from: string, to: string): Promise<string> {
    return this.buildEdited(part, "src/messages/en.ts", `"${from}"`, `"${to}"`);
  }

  async buildScaffolded(part: string): Promise<string> {
    await this.run(["create-remote", part]);
    return this.build(join(this.shop.dataDir, part));
  }

  derive(part: string, edits?: Edits): Promise<DerivedRelease> {
    return deriveRelease(join(packageRoot, part, "dist"), this.shop.dataDir, edits);
  }

  /** A release of the catalog whose listings say this in place of "View All". */
  catalogSaying(text: string): Promise<DerivedRelease> {
    return this.derive("mf-catalog", { code: (code) => code.replaceAll("View All", text) });
  }

  async build(root: string, librariesOf = "mf-catalog"): Promise<string> {
    // In place of an install, which would need the network.
    await symlink(join(packageRoot, librariesOf, "node_modules"), join(root, "node_modules"));
    await this.run(["build"], root);
    return join(root, "dist");
  }
}
