import type { Services } from "../services";
import { removedParts } from "../table/table";
import type { Status } from "./contract";
import { readHealth } from "./read-health";
import { readHistory } from "./read-history";

const HISTORY_SHOWN = 100;

export async function readStatus(services: Services): Promise<Status> {
  const { context, releases, health } = services;
  const { db } = context;
  await health.save();
  const { table } = await releases.refresh();
  const { parts, canaries } = table;
  const inService = [...parts, ...canaries];
  const healthOf = await readHealth(services, inService);

  return {
    parts: [...new Set(inService.map(({ part }) => part))].sort().map((name) => {
      const live = parts.find(({ part }) => part === name);
      const canary = canaries.find(({ part }) => part === name);
      return {
        name,
        live: live ? healthOf(live) : null,
        canary: canary
          ? { ...healthOf(canary), percent: canary.percent, autoPromote: canary.autoPromote }
          : null,
        previous: live?.earlier[0] ?? null,
      };
    }),
    removed: removedParts(table).map(({ part, release }) => ({ part, release })),
    history: await readHistory(db, HISTORY_SHOWN),
    tokens: await db
      .selectFrom("deployTokens")
      .select(["name", "part", "createdAt"])
      .orderBy("name")
      .execute(),
  };
}
