import { SHELL } from "poshak/internal/federation/release";
import { LOCALES } from "poshak/shared/contracts/locale";
import { claimsOf } from "../pages/redirects";
import type { ReleaseSet } from "../release";
import { sampleOf, shapeOf } from "./route-patterns";

const RESERVED_SEGMENTS: string[] = ["api", "releases", "healthz", "metrics", ...LOCALES];
/** Its files would lie where preview links do. */
const RESERVED_NAME = "preview";

/** `isTaken` tells whether the server answers a path itself, so that no page could. */
export function routeFaults(set: ReleaseSet, isTaken: (path: string) => boolean): string[] {
  const faults = set.find(RESERVED_NAME)
    ? [`The name ${RESERVED_NAME} is reserved. Give the part another.`]
    : [];
  const owners = new Map<string, string>();
  for (const { manifest } of set.releases) {
    for (const { path, to } of claimsOf(manifest)) {
      const shape = shapeOf(path);
      const route = `${manifest.name}'s ${to ? "redirect from" : "route"} ${path}`;
      if (RESERVED_SEGMENTS.includes(shape.split("/")[1] ?? "") || isTaken(sampleOf(path))) {
        faults.push(`${route} takes a reserved path. Choose another.`);
      }
      const takesHome = shape === "" && manifest.name !== SHELL;
      const rival = takesHome ? "the shell's home page" : owners.get(shape);
      if (rival)
        faults.push(
          `${route} collides with ${rival}. Choose another path, or deploy together with a build that gives this one up.`,
        );
      else owners.set(shape, route);
    }
  }
  return faults;
}
