import { join } from "node:path";
import { Jobs } from "@poshak/jobs";
import { openDatabase } from "@poshak/storage/database";
import { folderStore } from "@poshak/storage/folder-store";
import Fastify from "fastify";
import type { Forwarding, PageKind } from "poshak/internal/federation/forwarding";
import { inject, onTestFinished } from "vitest";
import { databaseLike } from "../../storage/test/database-like";
import { api } from "../src/app/api";
import { listeners } from "../src/app/listeners";
import { apiSettings } from "../src/app/settings";
import type { ApiOptions } from "../src/kernel/context";
import { announcingTo } from "../src/kernel/facts";
import { importProcessArgs } from "./import-process";
import { noReleases } from "./no-releases";
import { testFrames } from "./test-frames";

/**
 * The real API on a fresh database, closed when the test ends. Time stands still until the test
 * moves `clock.now`, and jobs run only through `jobs.run(name)`. The header `x-test-preview` stands
 * for a verified preview, and `pages` for the pages that a gateway would have.
 */
export async function startApi(settings: Record<string, string> = {}) {
  const location = await databaseLike(inject("migratedDatabase"));
  const logs: string[] = [];
  const app = Fastify({ logger: { level: "warn", stream: { write: (line) => logs.push(line) } } });
  const clock = { now: Date.UTC(2026, 2, 10, 6) };
  const pages = new Map<string, PageKind>();
  const forwarding = {} as Forwarding;
  const context: ApiOptions = {
    db: await openDatabase(location),
    files: folderStore(join(location.dataDir, "files")),
    now: () => clock.now,
    demoDir: join(import.meta.dirname, "../demo"),
    settings: apiSettings.parse({ RATE_LIMIT: "off", ...settings }),
    machine: {},
    jobs: new Jobs(app.log),
    importProcess: {
      args: importProcessArgs,
      database: { url: location.url, dataDir: location.dataDir },
    },
    log: app.log,
    publicUrl: () => settings.PUBLIC_URL ?? "https://shop.example",
    isPreview: (request) => "x-test-preview" in request.headers,
    frames: testFrames,
    pageKind: async (url) => pages.get(url.replace(/\?.*/, "")) ?? "missing",
    liveSetting: (variable) => settings[variable],
    offerForwarding: (offered) => Object.assign(forwarding, offered),
    releases: { ...noReleases },
  };
  onTestFinished(async () => {
    await app.close();
    await context.db.destroy();
    await location.remove();
  });
  await app.register(api, context).ready();
  return {
    ...context,
    announce: announcingTo(listeners(context.settings)),
    app,
    clock,
    pages,
    forwarding,
    logs,
    location,
  };
}

export type TestApi = Awaited<ReturnType<typeof startApi>>;
