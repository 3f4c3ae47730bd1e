import { declares, readSetting } from "poshak/internal/federation/grant";
import { type Manifest, SHELL } from "poshak/internal/federation/release";
import type { ReleaseSet } from "../release";
import { type InService, releasesIn } from "./mixes";

/** Common proxies refuse a reply whose headers exceed 4 kB, which would take every page down. */
const MAX_ORIGIN_CHARACTERS = 2000;

/** A shell from before `needs.json` would hand out no settings and open no origins. */
export function needsSupportFaults(set: ReleaseSet): string[] {
  const provided = set.find(SHELL)?.manifest.shared["poshak/shared/runtime/page-context"];
  if (provided?.includes("useNeeds")) return [];
  return [...set.grants]
    .filter(([, { settings, origins }]) => Object.keys(settings).length + origins.length > 0)
    .map(
      ([part]) =>
        `${part} declares settings or origins, which the shell does not support. Deploy a newer shell, first or together.`,
    );
}

/** A canary's origins count beside those of its live release, which bounds every mix at once. */
export function policySizeFaults(service: InService): string[] {
  const all = releasesIn(service).flatMap((one) => service.live.grantOf(one).origins);
  const distinct = new Map(all.map(({ kind, origin }) => [`${kind} ${origin}`, origin]));
  const { length } = [...distinct.values()].join(" ");
  if (length <= MAX_ORIGIN_CHARACTERS) return [];
  return [
    `The remotes' origins would take ${length} characters of each page's header, and may take ${MAX_ORIGIN_CHARACTERS}. List fewer in needs.json.`,
  ];
}

/** A release that cannot take the shop's value would quietly run on its default. */
export function storedSettingFaults({ name: part, needs }: Manifest, set: ReleaseSet): string[] {
  return Object.entries(set.settings.get(part) ?? {}).flatMap(([name, text]) => {
    const fault = declares(needs, name) && readSetting(needs, name, text).fault;
    if (!fault) return [];
    return `${part} cannot take this shop's value: ${fault} Give another with --set, or run \`poshak settings ${part} --reset ${name}\`.`;
  });
}
