import { SHELL } from "poshak/internal/federation/release";
import satisfies from "semver/functions/satisfies.js";
import type { ReleaseSet } from "../release";

/** The shell's version of each shared library must be one that every remote accepts. */
export function libraryFaults(set: ReleaseSet): string[] {
  const provided = set.find(SHELL)?.manifest.versions;
  return set.releases.flatMap(({ manifest: { name, requires = {}, standard } }) => {
    // A shell that states no versions is also one that loads only remotes built with the kit.
    if (!provided) {
      return standard
        ? `${name} was built without the kit, and needs a newer shell. Deploy one, first or together.`
        : [];
    }
    return Object.entries(requires).flatMap(([library, range]) => {
      const version = provided[library];
      if (version && satisfies(version, range, { includePrerelease: true })) return [];
      return `${name} needs ${library} ${range}, and the shell provides ${version ?? "none"}. Deploy a shell with such a version, or a build of ${name} that accepts the shell's.`;
    });
  });
}
