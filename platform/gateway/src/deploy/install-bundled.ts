import { SHELL } from "poshak/internal/federation/release";
import { messageOf, ReleaseRefusal } from "../refusal";
import { idOf, keyOf, type ReleaseId } from "../release";
import type { Services } from "../services";
import { readBuild, readManifest } from "../store/build-folder";
import { awaitsBundled, installBundled } from "../table/changes";
import { BUNDLED } from "./tokens";

/**
 * Makes the package's own builds live wherever no team has deployed. One that is damaged or that
 * the gate refuses is logged, and the rest go on without it.
 */
export async function installBundledBuilds(services: Services): Promise<void> {
  const { context, deployer } = services;
  const report = (build: string, error: unknown): void => {
    const causes = error instanceof ReleaseRefusal ? error.causes : [];
    const reason = [messageOf(error), ...causes].join(" ");
    context.log.error(`The bundled build ${build} did not go live. ${reason}`);
  };
  const install = (ids: ReleaseId[]): Promise<unknown> =>
    deployer.apply((table) => installBundled(table, ids), {
      actor: BUNDLED,
      despiteApiFailure: true,
      despiteDeadLinks: true,
    });

  const stored = await Promise.all(
    context.bundledBuilds.map((folder) =>
      storeBundled(services, folder).catch((error: unknown) => report(folder, error)),
    ),
  );
  const awaited = stored.flatMap((id) => id ?? []);
  if (awaited.length === 0) return;
  try {
    await install(awaited);
  } catch {
    awaited.sort((a, b) => Number(b.part === SHELL) - Number(a.part === SHELL));
    for (const id of awaited) await install([id]).catch((error) => report(keyOf(id), error));
  }
}

/** Resolves to the build's id if it is due to go live. */
async function storeBundled(
  { releases, store }: Services,
  folder: string,
): Promise<ReleaseId | undefined> {
  const id = idOf({ manifest: await readManifest(folder) });
  // Asked at every start, since the database may outlive the data folder, as in a container.
  if (!(await store.has(id))) await store.add(await readBuild(folder));
  if (!awaitsBundled(releases.current.table, id)) return undefined;
  await store.hold(id);
  return id;
}
