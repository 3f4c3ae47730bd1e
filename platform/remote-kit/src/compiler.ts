import {
  createRsbuild,
  mergeRsbuildConfig,
  type RsbuildConfig,
  type RsbuildInstance,
  type Rspack,
} from "@rsbuild/core";
import type { Manifest } from "poshak/shared/contracts/release";
import type { BuildPlan } from "./build-plan";
import { preset } from "./preset";
import { type ExportsByModule, usedExportsPlugin } from "./used-exports";
import { writeManifest } from "./write-manifest";

export type BuildStats = Rspack.Stats | Rspack.MultiStats | undefined;

export interface Compiler {
  rsbuild: RsbuildInstance;
  /** Writes `remote.json` for the compilation that has just ended. */
  describe(stats: BuildStats): Promise<Manifest>;
}

export async function createCompiler(
  plan: BuildPlan,
  extra: RsbuildConfig = {},
): Promise<Compiler> {
  let used: ExportsByModule = {};
  const plugins = [
    usedExportsPlugin((latest) => {
      used = latest;
    }),
  ];
  const config = mergeRsbuildConfig(preset(plan), { plugins }, extra);
  return {
    rsbuild: await createRsbuild({ cwd: plan.part.root, config }),
    async describe(stats) {
      const browser = compilationsOf(stats).find(({ name }) => name === "browser");
      if (!browser) throw new Error(`The build of ${plan.part.name} has no browser output.`);
      return writeManifest(plan, browser, used);
    },
  };
}

export function compilationsOf(stats: BuildStats): Rspack.Compilation[] {
  if (!stats) return [];
  return ("stats" in stats ? stats.stats : [stats]).map(({ compilation }) => compilation);
}
