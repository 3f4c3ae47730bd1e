import type { Manifest } from "poshak/internal/federation/release";

export const shapeOf = (route: string): string => route.replace(/:\w+/g, ":");

/** Where these releases' redirects send a route. The gate has seen to it that they come to an end. */
export function movedTo(manifests: Manifest[], route: string): string {
  const [, to] =
    manifests
      .flatMap(({ links }) => Object.entries(links?.redirects ?? {}))
      .find(([from]) => shapeOf(from) === shapeOf(route)) ?? [];
  return to === undefined ? route : movedTo(manifests, to);
}

/** The part that has a route's page, wherever it has moved. */
export function ownerAmong(manifests: Manifest[], route: string): string | undefined {
  const shape = shapeOf(movedTo(manifests, route));
  return manifests.find(({ routes }) => routes.some(({ path }) => shapeOf(path) === shape))?.name;
}
