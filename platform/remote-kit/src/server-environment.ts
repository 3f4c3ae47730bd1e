import type { EnvironmentConfig, Rspack } from "@rsbuild/core";
import { SERVER_BUNDLE, SHELL } from "poshak/internal/federation/release";
import type { BuildPlan } from "./build-plan";
import { leadsToFacade } from "./facades";
import { inlineScriptPlugin } from "./inline-script";
import type { Part } from "./part";
import { isSingleton } from "./singletons";

export function serverEnvironment({ part, development }: BuildPlan): EnvironmentConfig {
  const isShell = part.name === SHELL;
  return {
    plugins: isShell ? [inlineScriptPlugin()] : [],
    source: { entry: { server: isShell ? "./src/server/bundle.ts" : remoteEntry(part) } },
    output: {
      target: "node",
      module: false,
      minify: isShell && !development,
      ...(development && { sourceMap: false }),
      emitAssets: false,
      filename: { js: SERVER_BUNDLE },
    },
    splitChunks: false,
    tools: {
      rspack(config: Rspack.Configuration): void {
        config.output = { ...config.output, asyncChunks: false };
        // axios is for browsers: loaders get their own transport on the server.
        config.externals = async ({
          request = "",
          contextInfo,
        }: Rspack.ExternalItemFunctionData) => {
          const fromShell =
            !isShell && isSingleton(request) && !leadsToFacade(request, contextInfo?.issuer ?? "");
          return fromShell || request === "axios" ? `commonjs ${request}` : undefined;
        };
      },
    },
  };
}

/** A module that gathers what the remote exposes into a `RemoteServerBundle`. */
function remoteEntry(part: Part): string {
  const modules = part.exposed.filter(({ server }) => server);
  const imports = modules.map(
    ({ file }, index) => `import * as m${index} from ${JSON.stringify(file)};`,
  );
  const members = modules.map(({ name }, index) => `${JSON.stringify(name)}: m${index}`);
  const source = `${imports.join("")} export const modules = { ${members.join(",")} };`;
  return `data:text/javascript;base64,${Buffer.from(source).toString("base64")}`;
}
