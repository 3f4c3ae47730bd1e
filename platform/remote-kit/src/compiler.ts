import {
  createRsbuild,
  mergeRsbuildConfig,
  type RsbuildConfig,
  type RsbuildInstance,
  type Rspack,
} from "@rsbuild/core";
import type { Manifest } from "poshak/internal/federation/release";
import type { BuildPlan } from "./build-plan";
import { type SlotFacts, slotsPlugin } from "./describe-slots";
import { keepContractPlugin, loadOwnConfig } from "./own-config";
import { preset } from "./preset";
import { type ExportsByModule, usedExportsPlugin } from "./used-exports/plugin";
import { writeManifest } from "./write-manifest";

export type BuildStats = Rspack.Stats | Rspack.MultiStats | undefined;

export interface Compiler {
  rsbuild: RsbuildInstance;
  /** The part's own configuration, and what that imports. */
  configFiles: string[];
  /** Writes `remote.json` for the compilation that has just ended. */
  describe(stats: BuildStats): Promise<Manifest>;
}

export async function createCompiler(
  plan: BuildPlan,
  extra: RsbuildConfig = {},
): Promise<Compiler> {
  let used: ExportsByModule = {};
  let slots: SlotFacts = {};
  const plugins = [
    slotsPlugin(plan.part, (latest) => {
      slots = latest;
    }),
    usedExportsPlugin((latest) => {
      used = latest;
    }),
    keepContractPlugin(plan),
  ];
  const own = await loadOwnConfig(plan.part.root, plan.development);
  const config = mergeRsbuildConfig(preset(plan), own.config, { plugins }, extra);
  return {
    rsbuild: await createRsbuild({ cwd: plan.part.root, config }),
    configFiles: own.inputs,
    async describe(stats) {
      const browser = compilationsOf(stats).find(({ name }) => name === "browser");
      if (!browser) throw new Error(`The build of ${plan.part.name} has no browser output.`);
      return writeManifest(plan, browser, used, slots);
    },
  };
}

export function compilationsOf(stats: BuildStats): Rspack.Compilation[] {
  if (!stats) return [];
  return ("stats" in stats ? stats.stats : [stats]).map(({ compilation }) => compilation);
}
