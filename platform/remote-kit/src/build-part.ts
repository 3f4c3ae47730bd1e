import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Manifest } from "poshak/shared/contracts/release";
import { releasePath } from "poshak/shared/contracts/release-path";
import { type BuildPlan, newReleaseId } from "./build-plan";
import { compilationsOf, createCompiler } from "./compiler";
import { readPart } from "./part";
import { precompress } from "./precompress";

export type BuildOptions = Partial<Pick<BuildPlan, "outDir" | "baseUrl" | "development">>;

export interface BuiltPart {
  manifest: Manifest;
  /** Every file that the build read. */
  inputs: string[];
}

/** Builds a new release of the part in `root` into its `dist` folder. */
export async function buildPart(root: string, overrides: BuildOptions = {}): Promise<BuiltPart> {
  const part = readPart(root);
  const release = newReleaseId();
  const plan: BuildPlan = {
    part,
    release,
    outDir: join(root, "dist"),
    baseUrl: releasePath(part.name, release),
    development: false,
    ...overrides,
  };
  await rm(plan.outDir, { recursive: true, force: true });

  const { rsbuild, describe } = await createCompiler(plan);
  const { stats, close } = await rsbuild.build();
  try {
    if (!plan.development) await precompress(plan.outDir);
    const inputs = compilationsOf(stats).flatMap(({ fileDependencies }) => [...fileDependencies]);
    return { manifest: await describe(stats), inputs };
  } finally {
    await close();
  }
}
