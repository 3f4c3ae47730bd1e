import type { GatewayContext } from "../options";
import { keyOf, type ReleaseId } from "../release";
import { RELEASES_FOLDER, type ReleaseStore, uploadTimeOf } from "./release-store";

const HOUR_MS = 3_600_000;
/** A tab that is this old may still ask for the files of its release. */
const RECENT_MS = 14 * 24 * HOUR_MS;

/** Removes the releases that are neither `needed` nor recent, and files of unfinished uploads. */
export async function prune(
  context: GatewayContext,
  store: ReleaseStore,
  needed: ReleaseId[],
): Promise<void> {
  const { db, now } = context;
  const neededKeys = new Set(needed.map(keyOf));
  const recentFrom = now() - RECENT_MS;
  const old = await db
    .selectFrom("releases")
    .select(["part", "release"])
    .where("usedAt", "<", recentFrom)
    .execute();

  for (const id of old.filter((one) => !neededKeys.has(keyOf(one)))) {
    // Asked again, since another instance may have just taken the release into use.
    await db
      .deleteFrom("releases")
      .where((eb) => eb.and(id))
      .where("usedAt", "<", recentFrom)
      .execute();
    await db
      .deleteFrom("releaseErrors")
      .where((eb) => eb.and(id))
      .execute();
    await db
      .deleteFrom("releaseWitnesses")
      .where((eb) => eb.and(id))
      .execute();
    store.forget(id);
  }
  await removeUnclaimedFolders(context);
}

async function removeUnclaimedFolders({ db, files, now }: GatewayContext): Promise<void> {
  const keys = await files.list(RELEASES_FOLDER);
  const rows = await db.selectFrom("releases").select("folder").execute();
  const claimed = new Set(rows.map(({ folder }) => folder));
  for (const key of keys) {
    const [, name = ""] = key.split("/");
    const folder = `${RELEASES_FOLDER}/${name}`;
    const mayBeUploading = uploadTimeOf(folder) > now() - HOUR_MS;
    if (!claimed.has(folder) && !mayBeUploading) await files.remove(folder);
  }
}
