import { basename } from "node:path";
import { loadConfig, type RsbuildConfig, type RsbuildPlugin } from "@rsbuild/core";
import type { BuildPlan } from "./build-plan";
import { refusal } from "./refusal";

/** The settings that the contract with the shell rests on, by the reason for each. */
const FIXED: Record<string, string[]> = {
  "Pages and slots are found by their folders": ["root", "source.entry", "tools.htmlPlugin"],
  "The command decides between development and production": ["mode"],
  "The shop decides where a release's files are served": [
    "dev.assetPrefix",
    "dev.client",
    "dev.lazyCompilation",
    "dev.writeToDisk",
    "output.assetPrefix",
    "server.base",
    "server.host",
    "server.port",
  ],
  "The shop reads the build folder by its fixed layout": [
    "output.distPath",
    "output.filename",
    "output.filenameHash",
    "output.module",
    "output.target",
    "performance.chunkSplit",
    "splitChunks",
  ],
  "The shell decides which libraries are shared": ["moduleFederation", "output.externals"],
  "Styles must reach the server's HTML, and stay within the remote's areas": [
    "css",
    "output.cssModules.auto",
    "output.cssModules.localIdentName",
    "output.emitCss",
    "output.injectStyles",
    "output.inlineStyles",
    "tools.lightningcssLoader",
  ],
  "Source maps are for the shop's error reports, and never for browsers": ["output.sourceMap"],
  "Every part is built for the same browsers": ["output.overrideBrowserslist"],
};
const ENVIRONMENTS = ["browser", "server"];
const ALREADY_THERE = new Map([
  ["rsbuild:react", "pluginReact"],
  ["rsbuild:module-federation-enhanced", "pluginModuleFederation"],
]);

export interface OwnConfig {
  config: RsbuildConfig;
  /** The files that it was read from. */
  inputs: string[];
}

/** Reads a part's `rsbuild.config.ts`, if it has one. Rejects one that would break the contract. */
export async function loadOwnConfig(root: string, development: boolean): Promise<OwnConfig> {
  const envMode = development ? "development" : "production";
  process.env.NODE_ENV ||= envMode;
  const command = development ? "dev" : "build";
  const { content, filePath, dependencies } = await loadConfig({ cwd: root, envMode, command });
  if (!filePath) return { config: {}, inputs: [] };

  const faults = await faultsOf(content);
  if (faults.length > 0) throw breach(basename(filePath), faults);
  return { config: content, inputs: [filePath, ...dependencies] };
}

async function faultsOf(config: RsbuildConfig): Promise<string[]> {
  const faults = await faultsAt("", config);
  for (const [name, environment] of Object.entries(config.environments ?? {})) {
    const prefix = `environments.${name}`;
    if (ENVIRONMENTS.includes(name)) faults.push(...(await faultsAt(`${prefix}.`, environment)));
    else faults.push(`Remove ${prefix}. The only environments are browser and server.`);
  }
  return faults;
}

async function faultsAt(prefix: string, config: Pick<RsbuildConfig, "plugins">): Promise<string[]> {
  const settings = Object.entries(FIXED).flatMap(([reason, paths]) =>
    paths
      .filter((path) => valueAt(config, path) !== undefined)
      .map((path) => `Remove ${prefix}${path}. ${reason}.`),
  );
  const plugins = (await Promise.all(config.plugins ?? [])).flat().flatMap((plugin) => {
    const twice = plugin && "name" in plugin && ALREADY_THERE.get(plugin.name);
    return twice ? `Remove ${twice}. The preset already sets that up.` : [];
  });
  return [...settings, ...plugins];
}

function valueAt(config: object, path: string): unknown {
  return path.split(".").reduce<unknown>((value, key) => Object(value)[key], config);
}

/** A plugin or `tools.rspack` can change anything, so the outcome is checked too. */
export function keepContractPlugin({ outDir, baseUrl }: BuildPlan): RsbuildPlugin {
  return {
    name: "poshak:keep-contract",
    setup(api): void {
      api.onBeforeCreateCompiler(({ bundlerConfigs }) => {
        const faults = bundlerConfigs.flatMap(({ name, output = {} }) => {
          const fixed = { path: outDir, publicPath: baseUrl, chunkFilename: "[name].js" };
          return Object.entries(name === "browser" ? fixed : { path: outDir })
            .filter(([key, value]) => valueAt(output, key) !== value)
            .map(([key]) => `A plugin or tools.rspack changes the ${name} build's output.${key}.`);
        });
        if (faults.length > 0) throw breach("The rsbuild configuration", faults);
      });
    },
  };
}

function breach(subject: string, faults: string[]): Error {
  return refusal(`${subject} would break the contract with the shell:`, faults);
}
