import type { Manifest } from "poshak/shared/contracts/release";
import type { ServedRelease } from "poshak/shared/contracts/render";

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
  readonly key: string;

  constructor(releases: Release[]) {
    this.releases = releases.toSorted((a, b) => (a.manifest.name < b.manifest.name ? -1 : 1));
    this.key = this.releases.map(({ key }) => key).join(" ");
  }

  find(part: string): Release | undefined {
    return this.releases.find(({ manifest }) => manifest.name === part);
  }

  /** This set, with each of `others` in the place of its part. */
  with(others: Release[]): ReleaseSet {
    if (others.length === 0) return this;
    const byPart = [...this.releases, ...others].map((one) => [one.manifest.name, one] as const);
    return new ReleaseSet([...new Map(byPart).values()]);
  }
}
