import { LOCALES } from "poshak/shared/contracts/locale";
import { SHELL } from "poshak/shared/contracts/release";
import type { ReleaseSet } from "../release";
import { sampleOf, shapeOf } from "./route-patterns";

const RESERVED_SEGMENTS: string[] = ["api", "releases", "healthz", "metrics", ...LOCALES];
/** Its files would lie where preview links do. */
const RESERVED_NAME = "preview";

/** `isTaken` tells whether the server answers a path itself, so that no page could. */
export function routeFaults(set: ReleaseSet, isTaken: (path: string) => boolean): string[] {
  const faults = set.find(RESERVED_NAME) ? [`The name ${RESERVED_NAME} is reserved.`] : [];
  const owners = new Map<string, string>();
  for (const { manifest } of set.releases) {
    for (const { path } of manifest.routes) {
      const shape = shapeOf(path);
      const route = `${manifest.name}'s route ${path}`;
      if (RESERVED_SEGMENTS.includes(shape.split("/")[1] ?? "") || isTaken(sampleOf(path))) {
        faults.push(`${route} takes a reserved path.`);
      }
      const takesHome = shape === "" && manifest.name !== SHELL;
      const rival = takesHome ? "the shell's home page" : owners.get(shape);
      if (rival) faults.push(`${route} collides with ${rival}.`);
      else owners.set(shape, route);
    }
  }
  return faults;
}
