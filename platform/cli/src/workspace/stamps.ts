import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../package-paths";

const STAMPS = join(packageRoot, "node_modules/.cache/poshak");
const LOCKFILE = join(packageRoot, "pnpm-lock.yaml");

export interface Target {
  name: string;
  /** A file that the build makes. */
  output: string;
  /** Folders in which any new file may change the result. */
  sources: string[];
  /** Resolves to the files that it read. */
  build(): Promise<string[]>;
}

interface Stamp {
  inputs: string[];
  hash: string;
}

/** Builds a target unless nothing that its last build read has changed. */
export async function buildIfStale(target: Target): Promise<void> {
  const file = join(STAMPS, `${target.name}.json`);
  if (existsSync(file) && existsSync(target.output)) {
    const stamp: Stamp = JSON.parse(readFileSync(file, "utf8"));
    if (stamp.hash === hashOf(target, stamp.inputs)) return;
  }
  console.log(`Building ${target.name}`);
  // The lockfile stands for everything in node_modules.
  const inputs = (await target.build()).filter((input) => !input.includes("node_modules"));
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(file, JSON.stringify({ inputs, hash: hashOf(target, inputs) } satisfies Stamp));
}

function hashOf({ sources }: Target, inputs: string[]): string {
  const listed = sources.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const path of new Set([LOCKFILE, ...inputs, ...listed].sort())) {
    if (/\.test\.tsx?$/.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile())
      continue;
    hash.update(path).update(readFileSync(path));
  }
  return hash.digest("hex");
}
