import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type RsbuildPlugin, rspack } from "@rsbuild/core";
import { packageRoot } from "./package-root";
import { ROUTER_CODE } from "./router";

const FOLDER = join(packageRoot, "platform/remote-kit/src/facades");
export const REACT_DOM_FACADE: string = join(FOLDER, "react-dom.ts");
export const ROUTER_FACADE: string = join(FOLDER, "react-router.ts");

const FACADED = /^react-(dom|router|router-dom)$/;

/** Whether this file imports the libraries themselves, where all others get their facades. */
export function isBehindFacade(file: string): boolean {
  return dirname(file) === FOLDER || ROUTER_CODE.test(file);
}

export function leadsToFacade(request: string, importer: string): boolean {
  return FACADED.test(request) && !isBehindFacade(importer);
}

/**
 * A remote reaches React DOM and the router through facades, which mix the shell's exports with
 * bundled ones. The bundler skips a facade for each export that it only passes on.
 */
export function facadesPlugin(root: string): RsbuildPlugin {
  const require = createRequire(join(root, "package.json"));
  const redirect = new rspack.NormalModuleReplacementPlugin(FACADED, (wanted) => {
    const { issuer } = wanted.contextInfo;
    if (leadsToFacade(wanted.request, issuer)) {
      wanted.request = wanted.request === "react-dom" ? REACT_DOM_FACADE : ROUTER_FACADE;
    } else if (wanted.request === "react-router" && issuer === ROUTER_FACADE) {
      // A remote depends on react-router only by way of react-router-dom.
      wanted.context = dirname(require.resolve("react-router-dom/package.json"));
    }
  });
  return {
    name: "poshak:facades",
    setup(api): void {
      api.modifyRspackConfig((_config, { appendPlugins, appendRules }) => {
        appendPlugins(redirect);
        appendRules({ include: FOLDER, sideEffects: false });
      });
    },
  };
}
