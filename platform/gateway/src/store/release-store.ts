import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import type { Manifest } from "poshak/internal/federation/release";
import { releasePath } from "poshak/internal/federation/release-path";
import { checkFiles } from "../gate/check-files";
import type { GatewayContext } from "../options";
import { ReleaseRefusal } from "../refusal";
import { type Build, idOf, keyOf, type Release, type ReleaseId } from "../release";
import { packFiles, unpackFiles } from "./packed-files";

export const RELEASES_FOLDER = "releases";
const PACKED_FILE = "files.bin";
const CACHED_RELEASES = 60;
const CACHED_FILE_BYTES = 32_000_000;

type StoredRelease = Release & { folder: string };

/** A release's folder is named by the time of its upload. */
export function uploadTimeOf(folder: string): number {
  return Number.parseInt(folder.slice(RELEASES_FOLDER.length + 1), 10);
}

/** Immutable builds: a row in the database, written only once the files are safely stored. */
export class ReleaseStore {
  readonly #releases = new LRUCache<string, StoredRelease>({ max: CACHED_RELEASES, ttl: 60_000 });
  readonly #packed = new LRUCache<string, Buffer>({
    maxSize: CACHED_FILE_BYTES,
    sizeCalculation: (packed) => packed.length + 1,
    ignoreFetchAbort: true,
    fetchMethod: async (folder) =>
      (await this.context.files.get(`${folder}/${PACKED_FILE}`)) ?? undefined,
  });

  constructor(private readonly context: GatewayContext) {}

  /** Adding a build again restores its files if they were lost. Other content is refused. */
  async add(build: Build): Promise<Release> {
    await checkFiles(build);
    const id = idOf(build);
    if (!(await this.#touch(id))) await this.#write(build);
    const stored = await this.get(id);
    if (!isDeepStrictEqual(stored.manifest, build.manifest)) {
      const message = `${keyOf(id)} already exists with other content, and a release never changes.`;
      throw new ReleaseRefusal(409, "release-exists", message);
    }
    if (await this.#isLost(stored)) await this.#putFiles(stored.folder, build);
    return stored;
  }

  /** Whether both the row and the files are there. */
  async has(id: ReleaseId): Promise<boolean> {
    const stored = await this.find(id);
    return stored !== undefined && !(await this.#isLost(stored));
  }

  async find(id: ReleaseId): Promise<StoredRelease | undefined> {
    const cached = this.#releases.get(keyOf(id));
    if (cached) return cached;
    const row = await this.context.db
      .selectFrom("releases")
      .select(["manifest", "folder"])
      .where((eb) => eb.and({ part: id.part, release: id.release }))
      .executeTakeFirst();
    if (!row) return undefined;
    const release = this.#open(JSON.parse(row.manifest), row.folder);
    this.#releases.set(release.key, release);
    return release;
  }

  async get(id: ReleaseId): Promise<StoredRelease> {
    const release = await this.find(id);
    if (release) return release;
    const hint = `\`poshak releases ${id.part}\` lists those that it keeps.`;
    throw new ReleaseRefusal(404, "not-found", `This shop has no release ${keyOf(id)}. ${hint}`);
  }

  /** Like `get`, and keeps the release from being pruned for a while. */
  async hold(id: ReleaseId): Promise<Release> {
    await this.#touch(id);
    const stored = await this.get(id);
    if (!(await this.#isLost(stored))) return stored;
    const message = `The file store has lost ${keyOf(id)}. Deploy its build folder to restore it.`;
    throw new ReleaseRefusal(409, "release-lost", message);
  }

  forget(id: ReleaseId): void {
    this.#releases.delete(keyOf(id));
  }

  async #touch({ part, release }: ReleaseId): Promise<boolean> {
    this.forget({ part, release });
    const { numUpdatedRows } = await this.context.db
      .updateTable("releases")
      .set({ usedAt: this.context.now() })
      .where((eb) => eb.and({ part, release }))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  async #write(build: Build): Promise<void> {
    const { db, now } = this.context;
    // A folder of its own, so that neither a rival upload nor pruning can touch these files.
    const folder = `${RELEASES_FOLDER}/${now()}-${randomUUID()}`;
    await this.#putFiles(folder, build);
    await db
      .insertInto("releases")
      .values({ ...idOf(build), manifest: JSON.stringify(build.manifest), folder, usedAt: now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  #putFiles(folder: string, build: Build): Promise<void> {
    return this.context.files.put(`${folder}/${PACKED_FILE}`, packFiles(build));
  }

  async #isLost({ folder }: StoredRelease): Promise<boolean> {
    return (await this.context.files.list(folder)).length === 0;
  }

  #open(manifest: Manifest, folder: string): StoredRelease {
    const key = keyOf(idOf({ manifest }));
    return {
      manifest,
      key,
      folder,
      baseUrl: releasePath(manifest.name, manifest.release),
      read: async (file) => {
        const packed = await this.#packed.fetch(folder);
        const content = packed && unpackFiles(manifest, packed).get(file);
        if (!content) throw new Error(`The file store has lost ${file} of ${key}.`);
        return content;
      },
    };
  }
}
