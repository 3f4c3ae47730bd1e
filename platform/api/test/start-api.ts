import { join } from "node:path";
import { openDatabase } from "@poshak/storage/database";
import { folderStore } from "@poshak/storage/folder-store";
import { migrate } from "@poshak/storage/migrate";
import { secretsMigration } from "@poshak/storage/secrets";
import Fastify from "fastify";
import { onTestFinished } from "vitest";
import { temporaryLocation } from "../../storage/test/temporary-location";
import { api } from "../src/api";
import type { ApiContext } from "../src/core/context";
import { Jobs } from "../src/core/jobs";
import { apiSettings } from "../src/core/settings";
import { apiMigrations } from "../src/migrations/all";

/**
 * The real API on a fresh database, closed when the test ends. Time stands still until the test
 * moves `clock.now`, and jobs run only through `jobs.run(name)`. The header `x-test-preview` stands
 * for a verified preview.
 */
export async function startApi(settings: Record<string, string> = {}) {
  const location = await temporaryLocation();
  const logs: string[] = [];
  const app = Fastify({ logger: { level: "warn", stream: { write: (line) => logs.push(line) } } });
  const clock = { now: Date.UTC(2026, 2, 10, 6) };
  const context: ApiContext = {
    db: await openDatabase(location),
    files: folderStore(join(location.dataDir, "files")),
    now: () => clock.now,
    demoDir: join(import.meta.dirname, "../demo"),
    settings: apiSettings.parse({ RATE_LIMIT: "off", ...settings }),
    jobs: new Jobs(app.log),
    log: app.log,
    publicUrl: () => "https://shop.example",
    isPreview: (request) => "x-test-preview" in request.headers,
  };
  onTestFinished(async () => {
    await app.close();
    await context.db.destroy();
    await location.remove();
  });
  await migrate(context.db, [secretsMigration, ...apiMigrations]);
  await app.register(api, context).ready();
  return { ...context, app, clock, logs, location };
}

export type TestApi = Awaited<ReturnType<typeof startApi>>;
