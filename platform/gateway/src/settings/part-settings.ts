import {
  declares,
  grantOf,
  readSetting,
  textsFromEnvironment,
} from "poshak/internal/federation/grant";
import type { Manifest } from "poshak/internal/federation/release";
import type { PartSettings } from "../deploy/contract";
import { ReleaseRefusal } from "../refusal";
import type { Release, ReleaseSet } from "../release";
import type { Assignment, SettingChange, StoredSettings } from "./stored-settings";

interface Serving {
  live: ReleaseSet;
  canaries: Release[];
}

/** What an assignment changes. Throws unless each value fits every release that will read it. */
export function planSettings(
  { part, values }: Assignment,
  before: StoredSettings,
  after: Serving,
): SettingChange[] {
  const manifests = manifestsOf(part, after);
  const [first] = manifests;
  const stored = new Map(Object.entries(before.get(part) ?? {}));
  const faults = Object.entries(values).flatMap(([name, text]) => {
    const readers = manifests.filter(({ needs }) => declares(needs, name));
    if (text === null && (readers.length > 0 || stored.has(name))) return [];
    const variable = readers
      .map(({ needs }) => needs?.environment?.[name] ?? "")
      .find((one) => after.live.environment[one]);
    if (variable) return `${name} comes from the shop's ${variable}. Change it there.`;
    const judges = readers.length > 0 ? readers : [first];
    return judges.flatMap(({ needs }) => readSetting(needs, name, text ?? "").fault ?? []);
  });
  if (faults.length > 0) {
    throw new ReleaseRefusal(400, "invalid-setting", "Nothing was changed.", [...new Set(faults)]);
  }
  return Object.entries(values)
    .filter(([name, text]) => text !== (stored.get(name) ?? null))
    .map(([name, text]) => {
      const { release } = manifests.find(({ needs }) => declares(needs, name)) ?? first;
      return { part, release, name, text };
    });
}

export function listSettings(part: string, serving: Serving): PartSettings["settings"] {
  const manifests = manifestsOf(part, serving);
  const texts = serving.live.settings.get(part) ?? {};
  const declared = manifests.flatMap(({ needs }) => Object.keys(needs?.settings ?? {}));
  const stored = new Map(Object.entries(texts));
  return [...new Set([...declared, ...stored.keys()])].map((name) => {
    const needs = manifests.find((one) => declares(one.needs, name))?.needs;
    const given = textsFromEnvironment(needs, serving.live.environment);
    const isGiven = Object.hasOwn(given, name);
    const text = isGiven ? given[name] : stored.get(name);
    const giver = isGiven ? "environment" : "shop";
    return {
      name,
      value: (needs ? grantOf(needs, { ...texts, ...given }).settings[name] : text) ?? "",
      default: needs?.settings[name] ?? null,
      source:
        text === undefined ? "default" : readSetting(needs, name, text).fault ? "unused" : giver,
    };
  });
}

function manifestsOf(part: string, { live, canaries }: Serving): [Manifest, ...Manifest[]] {
  const [first, ...others] = [...live.releases, ...canaries]
    .map(({ manifest }) => manifest)
    .filter(({ name }) => name === part);
  if (first) return [first, ...others];
  throw new ReleaseRefusal(404, "not-found", `This shop has no part named ${part}.`);
}
