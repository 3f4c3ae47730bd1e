import type { ReleaseSet } from "../release";

/** Two remotes that use one global would run each other's modules. The kit's names never clash. */
export function globalFaults(set: ReleaseSet): string[] {
  const owners = new Map<string, string>();
  return set.releases.flatMap(({ manifest: { name, standard } }) => {
    if (!standard) return [];
    return [standard.container, ...standard.chunkLists].flatMap((global) => {
      const rival = owners.get(global);
      owners.set(global, name);
      if (!rival) return [];
      const setting = global === standard.container ? "federation name" : "output.uniqueName";
      return `${rival} and ${name} both use the global ${global}. Give each its own ${setting}.`;
    });
  });
}
