import type { ReleaseId } from "../release";
import type { Services } from "../services";
import type { GatewayDatabase } from "../tables";
import type { ReleaseHealth, Status } from "./contract";

const HISTORY_SHOWN = 100;

export async function readStatus({ context, releases, health }: Services): Promise<Status> {
  const { db } = context;
  await health.save();
  const { parts, canary } = (await releases.refresh()).table;
  const inService = [...parts, canary ?? []].flat();
  const healthOf = await readHealth(db, inService);

  return {
    parts: [...new Set(inService.map(({ part }) => part))].sort().map((name) => {
      const live = parts.find(({ part }) => part === name);
      return {
        name,
        live: live ? healthOf(live) : null,
        canary: canary?.part === name ? { ...healthOf(canary), percent: canary.percent } : null,
        previous: live?.earlier[0] ?? null,
      };
    }),
    history: await db
      .selectFrom("releaseHistory")
      .select(["part", "release", "action", "actor", "at"])
      .orderBy("id", "desc")
      .limit(HISTORY_SHOWN)
      .execute(),
    tokens: await db
      .selectFrom("deployTokens")
      .select(["name", "part", "createdAt"])
      .orderBy("name")
      .execute(),
  };
}

async function readHealth(
  db: GatewayDatabase,
  ids: ReleaseId[],
): Promise<(id: ReleaseId) => ReleaseHealth> {
  const rows = await db
    .selectFrom("releases as r")
    .leftJoin("releaseErrors as e", (join) =>
      join.onRef("e.part", "=", "r.part").onRef("e.release", "=", "r.release"),
    )
    .select(["r.part", "r.release", "pageViews", "source", "message", "count", "lastAt"])
    .where((eb) => eb.or(ids.map((id) => eb.and({ "r.part": id.part, "r.release": id.release }))))
    .orderBy("count", "desc")
    .execute();

  return ({ part, release }) => {
    const own = rows.filter((row) => row.part === part && row.release === release);
    const errors = own.flatMap(({ source, message, count, lastAt }) =>
      source ? { source, message: message ?? "", count: count ?? 0, lastAt: lastAt ?? 0 } : [],
    );
    return { release, pageViews: own[0]?.pageViews ?? 0, errors };
  };
}
