import type { RsbuildPlugin } from "@rsbuild/core";

export const ROUTER_CODE = /[\\/]react-router[\\/]dist[\\/].*\.mjs$/;

const CONTEXTS = ["UNSAFE_LocationContext", "UNSAFE_NavigationContext", "UNSAFE_RouteContext"];
const CONTEXT_DEFINITION = /^var ((?:Location|Navigation|Route)Context) = [^;]+;/gm;

/** As `facades/react-router.ts` takes them from the shell. */
const FROM_SHELL = [
  "Link",
  "Navigate",
  "NavLink",
  "useHref",
  "useLocation",
  "useNavigate",
  "useSearchParams",
];

/** All else that works inside the shell's router. */
const BUNDLED = [
  "Await",
  "Outlet",
  "Route",
  "Routes",
  "createPath",
  "createRoutesFromChildren",
  "createRoutesFromElements",
  "createSearchParams",
  "generatePath",
  "href",
  "matchPath",
  "matchRoutes",
  "parsePath",
  "renderMatches",
  "resolvePath",
  "useAsyncError",
  "useAsyncValue",
  "useBeforeUnload",
  "useInRouterContext",
  "useLinkClickHandler",
  "useMatch",
  "useOutlet",
  "useOutletContext",
  "useParams",
  "useResolvedPath",
  "useRoutes",
];

/** What the shell must provide for a remote to use this export of the router. */
export function neededFromShell(name: string): string[] {
  return FROM_SHELL.includes(name) ? [name] : CONTEXTS;
}

/** Why a remote cannot use this export of the router, if it cannot. */
export function routerFault(name: string): string | undefined {
  if (FROM_SHELL.includes(name) || BUNDLED.includes(name)) return undefined;
  return (
    `React Router's ${name} cannot work in a remote, because the shell is the only router and is ` +
    "not a data router. Load data in the page's loader.ts, and nest pages with <Routes>."
  );
}

/**
 * React Router wraps and names its components at the top level, which a bundler takes for side
 * effects. That would ship `Form` and the data router's views, which no part uses. So would
 * two branches that only its framework mode reaches: a link's prefetching, and server components.
 */
export function trimRouterPlugin(): RsbuildPlugin {
  return {
    name: "poshak:trim-router",
    setup(api): void {
      api.transform({ test: ROUTER_CODE }, ({ code }) =>
        code
          .replace(/^(var \w+ = )(React\d*\.(?:memo|forwardRef)\()/gm, "$1/* @__PURE__ */ $2")
          .replace(/^\w+\.displayName = "\w+";$/gm, "")
          .replace("RenderErrorBoundary.contextType = RSCRouterContext;", "")
          .replace("= usePrefetchBehavior(", "= (() => [false, null, {}])(")
          .replace("return shouldPrefetch && !isAbsolute ?", "return false ?"),
      );
    },
  };
}

/** Makes the router code that a remote bundles read the shell's contexts, in place of its own. */
export function joinRouterPlugin(): RsbuildPlugin {
  return {
    name: "poshak:join-router",
    setup(api): void {
      api.transform({ test: ROUTER_CODE }, ({ code }) => {
        const definesRouter = code.includes("\nfunction Router(");
        if (definesRouter && code.match(CONTEXT_DEFINITION)?.length !== CONTEXTS.length) {
          throw new Error("This version of React Router cannot join the shell's. Install 7.18.");
        }
        return code.replace(
          CONTEXT_DEFINITION,
          'import { UNSAFE_$1 as $1 } from "react-router-dom";',
        );
      });
    },
  };
}
