import type { RsbuildConfig } from "@rsbuild/core";
import { pluginReact } from "@rsbuild/plugin-react";
import { SHELL } from "poshak/internal/federation/release";
import { browserEnvironment } from "./browser-environment";
import type { BuildPlan } from "./build-plan";
import { facadesPlugin } from "./facades";
import { joinRouterPlugin } from "./router";
import { sandboxPlugin } from "./sandbox";
import { serverEnvironment } from "./server-environment";
import { DEVTOOL } from "./source-maps";

/** The rsbuild configuration of every part: a browser build and a server bundle, side by side. */
export function preset(plan: BuildPlan): RsbuildConfig {
  const { part, release, outDir, baseUrl, development } = plan;
  return {
    root: part.root,
    mode: development ? "development" : "production",
    logLevel: "warn",
    plugins: [
      // Development code must call the same JSX runtime as the ready-built remotes beside it.
      pluginReact({ splitChunks: false, swcReactOptions: { development: false } }),
      part.name !== SHELL && [
        facadesPlugin(part.root),
        joinRouterPlugin(),
        sandboxPlugin(part.root),
      ],
    ],
    source: { define: { "globalThis.POSHAK_PART": JSON.stringify(part.name) } },
    dev: { assetPrefix: baseUrl, lazyCompilation: false },
    output: {
      assetPrefix: baseUrl,
      cleanDistPath: false,
      distPath: {
        root: outDir,
        js: "",
        jsAsync: "",
        css: "",
        cssAsync: "",
        font: "",
        image: "",
        svg: "",
      },
      // The release id in the folder's name already makes every address unique.
      filenameHash: false,
      dataUriLimit: 0,
      legalComments: "none",
      ...(!development && { sourceMap: { js: DEVTOOL } }),
      cssModules: { localIdentName: development ? "[local]-[hash:base64:5]" : "[hash:base64:6]" },
    },
    performance: { printFileSize: false },
    tools: {
      htmlPlugin: false,
      // Two releases may each bring their own copy of a primitive's styles to one page.
      cssLoader: {
        modules: { localIdentHashSalt: `${part.name}@${release}`, localIdentContext: part.root },
      },
    },
    server: { publicDir: false },
    environments: { browser: browserEnvironment(plan), server: serverEnvironment(plan) },
  };
}
