import type { FastifyInstance } from "fastify";
import type { Manifest } from "poshak/internal/federation/release";
import { PREVIEW_PARTS_PATH } from "poshak/internal/federation/release-path";
import type { ReleaseSet } from "../release";
import type { Services } from "../services";
import { PREVIEW_ENDED } from "./notices";

/** QA's journeys learn here what they test, since a page would say only what its shell chose to. */
export function previewPartsRoute(app: FastifyInstance, services: Services): void {
  const { previews, releases, store, notices } = services;
  app.get(PREVIEW_PARTS_PATH, async (request, reply) => {
    const preview = previews.heldBy(request);
    if (!preview || previews.hasExpired(preview)) return notices.send(reply, PREVIEW_ENDED);
    const { live } = releases.current;
    const candidates = await Promise.all(preview.releases.map((id) => store.get(id)));
    return reply.header("cache-control", "no-store").send({
      shown: manifestsOf(live.with(candidates, preview.assignment)),
      live: manifestsOf(live),
    });
  });
}

/** A dormant remote shows nothing, so there is nothing of it to test. */
function manifestsOf({ releases, grants }: ReleaseSet): Manifest[] {
  return releases.map(({ manifest }) => manifest).filter(({ name }) => !grants.get(name)?.dormant);
}
