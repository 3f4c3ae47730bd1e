import type { RenderRequest, ServedRelease } from "poshak/internal/federation/render";
import { START_MODULE } from "../events/names";

/** Leaves out dormant remotes, and in a preview the starts that are meant only for shoppers. */
export function awakeReleases({ releases, previewing, framed }: RenderRequest): ServedRelease[] {
  const isPreview = framed || previewing.length > 0;
  return releases
    .filter(({ grant }) => !grant?.dormant)
    .map((release) =>
      isPreview && release.manifest.needs?.startsInPreviews === false
        ? withoutStart(release)
        : release,
    );
}

function withoutStart({ manifest, ...release }: ServedRelease): ServedRelease {
  const modules = Object.entries(manifest.modules).filter(([name]) => name !== START_MODULE);
  return { ...release, manifest: { ...manifest, modules: Object.fromEntries(modules) } };
}
