import { packageOf, WHOLE_MODULES } from "poshak/internal/federation/libraries";
import type { Manifest } from "poshak/internal/federation/release";
import type { BuildFiles } from "./build-files";
import type { FederationManifest } from "./federation-manifest";

type Shared = FederationManifest["shared"][number];

/** In React's own code, of any version and minified or not. */
const REACT_CODE = /\.useState\s*=\s*function/;

const isFromShell = ({ name }: Shared): boolean => WHOLE_MODULES.some((one) => one === name);

/** The manifest lists only the shared modules that the build imports, and a view may import none. */
export function sharingFaults({ shared }: FederationManifest, files: BuildFiles): string[] {
  const faults = shared
    .filter((one) => !isFromShell(one) && one.assets.js.sync.length === 0)
    .map(
      ({ name }) =>
        `It has no copy of ${name}, and the shell provides only React. Remove its import: false.`,
    );
  const hasReact = [...files].some(
    ([name, code]) => name.endsWith(".js") && REACT_CODE.test(String(code)),
  );
  if (hasReact && !shared.some(({ name }) => name === "react")) {
    faults.push(
      "It does not share React, and hooks fail in a second copy. " +
        'Add shared: ["react", "react/", "react-dom", "react-dom/"] to the plugin\'s options.',
    );
  }
  return faults;
}

/** What it was built with and what it accepts, of the libraries that it gets from the shell. */
export function librariesOf({
  shared,
}: FederationManifest): Pick<Manifest, "versions" | "requires"> {
  const versions: Record<string, string> = {};
  const requires: Record<string, string> = {};
  // A package sorts before its modules, and its range is the one that counts.
  for (const one of shared.filter(isFromShell).sort((a, b) => a.name.length - b.name.length)) {
    if (one.version) versions[packageOf(one.name)] ??= one.version;
    requires[packageOf(one.name)] ??= rangeOf(one);
  }
  // Its own JSX runtime makes elements that only its own major version of React can render.
  const major = /^\d+/.exec(versions.react ?? "")?.[0];
  if (major && !shared.some(({ name }) => name === "react/jsx-runtime")) {
    requires.react = withinMajor(requires.react ?? "*", major);
  }
  return { versions, requires };
}

/** The plugin writes `^undefined` for a module that is shared by a prefix such as `react/`. */
function rangeOf({ version, requiredVersion }: Shared): string {
  if (requiredVersion === "^undefined") return version ? `^${version}` : "*";
  return requiredVersion || "*";
}

function withinMajor(range: string, major: string): string {
  if (new RegExp(`^[~^]?${major}[.\\d]*$`).test(range)) return range;
  return range
    .split("||")
    .map((one) => `${one.trim()} ${major}.x`)
    .join(" || ");
}
