import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Manifest } from "poshak/internal/federation/release";
import { releasePath } from "poshak/internal/federation/release-path";
import { type BuildPlan, newReleaseId } from "./build-plan";
import { compilationsOf, createCompiler } from "./compiler";
import { readPart } from "./part";
import { precompress } from "./precompress";
import { packSourceMaps } from "./source-maps";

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
  const { rsbuild, configFiles, describe } = await createCompiler(plan);
  await rm(plan.outDir, { recursive: true, force: true });

  const { stats, close } = await rsbuild.build();
  try {
    if (!plan.development) {
      await packSourceMaps(plan.outDir, part.root);
      await precompress(plan.outDir);
    }
    const inputs = compilationsOf(stats).flatMap(({ fileDependencies }) => [...fileDependencies]);
    return { manifest: await describe(stats), inputs: [...configFiles, ...inputs] };
  } finally {
    await close();
  }
}
