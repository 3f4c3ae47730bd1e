import type { FederationManifest } from "./federation-manifest";
import { PLACEMENT_FILE, type Placement } from "./placement";

/** The library types with which an entry is a classic script that sets a global. */
const GLOBAL_TYPES = ["global", "var", "window", "self"];

/** Why a build could not run in any shop. What depends on the live releases is the gate's to say. */
export function buildFaults(build: FederationManifest, placement: Placement): string[] {
  const { publicPath, remoteEntry } = build.metaData;
  const faults = exposeFaults(build, placement);
  if (publicPath !== "auto") {
    faults.push(
      `Its public path is ${publicPath === undefined ? "computed" : JSON.stringify(publicPath)}, ` +
        'but each release has an address of its own. Set output.publicPath to "auto" ' +
        "(output.assetPrefix in Rsbuild).",
    );
  }
  if (!GLOBAL_TYPES.includes(remoteEntry.type)) {
    faults.push(
      `Its entry has the library type "${remoteEntry.type}". Leave library out of the plugin's options.`,
    );
  }
  return faults;
}

function exposeFaults({ exposes }: FederationManifest, { pages, slots }: Placement): string[] {
  const offered = exposes.map(({ path }) => path);
  const wanted = Object.values({ ...pages, ...slots }).map(({ expose }) => expose);
  return [...new Set(wanted)]
    .filter((expose) => !offered.includes(expose))
    .map(
      (expose) =>
        `${PLACEMENT_FILE} names ${expose}, but the build exposes ${offered.join(", ") || "nothing"}.`,
    );
}
