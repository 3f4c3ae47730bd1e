import { createHash } from "node:crypto";
import {
  type Grant,
  grantOf,
  type PublicEnvironment,
  type SettingTexts,
  textsFromEnvironment,
} from "poshak/internal/federation/grant";
import type { Manifest } from "poshak/internal/federation/release";
import type { ServedRelease } from "poshak/internal/federation/render";
import { type Assignment, type StoredSettings, withAssignment } from "./settings/stored-settings";

export interface ReleaseId {
  part: string;
  release: string;
}

/** A build of one part that can be rendered and served. */
export interface Release extends ServedRelease {
  /** Differs whenever the code does. */
  key: string;
  /** Rejects when the file cannot be read. */
  read(file: string): Promise<Buffer>;
  /** A development build's settings, which go before the shop's. */
  overrides?: SettingTexts;
}

/** A build that is not stored yet. */
export interface Build {
  manifest: Manifest;
  files: Map<string, Buffer>;
}

export function keyOf({ part, release }: ReleaseId): string {
  return `${part}@${release}`;
}

export function idOf({ manifest }: { manifest: Manifest }): ReleaseId {
  return { part: manifest.name, release: manifest.release };
}

/** The shell and the remotes that one visitor gets together. */
export class ReleaseSet {
  readonly releases: Release[];
  /** By part. */
  readonly grants: ReadonlyMap<string, Grant>;
  /** Differs whenever the code or a setting does, so the set has its own worker and cached pages. */
  readonly key: string;

  constructor(
    releases: Release[],
    readonly settings: StoredSettings = new Map(),
    readonly environment: PublicEnvironment = {},
  ) {
    this.releases = releases.toSorted((a, b) => (a.manifest.name < b.manifest.name ? -1 : 1));
    this.grants = new Map(this.releases.map((one) => [one.manifest.name, this.grantOf(one)]));
    const granted = createHash("sha256").update(JSON.stringify([...this.grants]));
    this.key = [...this.releases.map(({ key }) => key), granted.digest("base64url")].join(" ");
  }

  find(part: string): Release | undefined {
    return this.releases.find(({ manifest }) => manifest.name === part);
  }

  grantOf({ manifest: { name, needs }, overrides }: Release): Grant {
    const given = textsFromEnvironment(needs, this.environment);
    return grantOf(needs, { ...this.settings.get(name), ...given, ...overrides });
  }

  /** What a remote uses for the setting that `variable` can give, however that was set. */
  settingFor(variable: string): string | undefined {
    const values = this.releases.flatMap(({ manifest: { name, needs } }) =>
      Object.entries(needs?.environment ?? {})
        .filter(([, one]) => one === variable)
        .map(([setting]) => this.grants.get(name)?.settings[setting]),
    );
    return values.find(Boolean)?.toString();
  }

  /** This set, with each of `others` in the place of its part, and with `assignment` made. */
  with(others: Release[], assignment?: Assignment): ReleaseSet {
    if (others.length === 0 && !assignment) return this;
    const byPart = [...this.releases, ...others].map((one) => [one.manifest.name, one] as const);
    const settings = withAssignment(this.settings, assignment);
    return new ReleaseSet([...new Map(byPart).values()], settings, this.environment);
  }
}
