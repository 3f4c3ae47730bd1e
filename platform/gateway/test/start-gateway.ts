import { join } from "node:path";
import { openDatabase } from "@poshak/storage/database";
import { folderStore } from "@poshak/storage/folder-store";
import { migrate } from "@poshak/storage/migrate";
import { secretsMigration } from "@poshak/storage/secrets";
import { build } from "esbuild";
import Fastify from "fastify";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { onTestFinished } from "vitest";
import { temporaryLocation } from "../../storage/test/temporary-location";
import { createGateway } from "../src/gateway";
import { gatewayMigrations } from "../src/migrations";
import type { GatewayOptions } from "../src/options";
import type { GatewayTables } from "../src/tables";
import { archiveOf, type TestBuild, writeBuild } from "./builds";

export const TOKEN = "a-token-for-every-part";

type Location = Awaited<ReturnType<typeof temporaryLocation>>;

async function newLocation() {
  const location = await temporaryLocation();
  onTestFinished(() => location.remove());
  await build({
    entryPoints: [join(import.meta.dirname, "../src/render/worker.ts")],
    outfile: join(location.dataDir, "worker.mjs"),
    bundle: true,
    format: "esm",
    platform: "node",
  });
  return location;
}

/**
 * A gateway on a port of its own, closed when the test ends. Given another's `location`, it is a
 * second instance of that shop, or its restart. Time stands still until the test moves `clock.now`.
 */
export async function startGateway(
  bundled: TestBuild[],
  {
    location: shared,
    trustProxy = true,
    ...options
  }: Partial<GatewayOptions> & { location?: Location; trustProxy?: boolean } = {},
) {
  const location = shared ?? (await newLocation());
  const logs: string[] = [];
  const app = Fastify({ logger: { stream: { write: (line) => logs.push(line) } }, trustProxy });
  const db = await openDatabase<GatewayTables>(location);
  await migrate(db, [secretsMigration, ...gatewayMigrations]);
  const clock = { now: Date.UTC(2026, 2, 10) };
  const api = { status: 200, body: "first" as unknown, calls: [] as [ApiRequest, string][] };
  const files = folderStore(join(location.dataDir, "files"));
  const gateway = await createGateway({
    db,
    files,
    log: app.log,
    bundledBuilds: await Promise.all(bundled.map(writeBuild)),
    workerFile: join(location.dataDir, "worker.mjs"),
    publicUrl: (request) => `http://${request.host}`,
    ownOrigin: (): string => url,
    async callApi(request, address) {
      api.calls.push([request, address]);
      return { status: api.status, headers: {}, body: api.body };
    },
    deployToken: TOKEN,
    now: () => clock.now,
    ...options,
  });
  app.get("/sitemap.xml", () => "The server's own");
  app.get("/api/is-preview", (request) => gateway.isPreview(request));
  app.get("/api/admit", (_request, reply) => {
    gateway.frames.admit(reply, "amina");
    return reply.send();
  });
  await app.register(gateway.routes);
  const url = await app.listen({ host: "127.0.0.1", port: 0 });

  let stopped: Promise<void> | undefined;
  const stop = () => {
    app.server.closeAllConnections();
    stopped ??= app
      .close()
      .then(gateway.close)
      .then(() => db.destroy());
    return stopped;
  };
  onTestFinished(stop);
  await gateway.ready();
  return { ...clientOf(url), url, app, gateway, location, db, files, clock, api, logs, stop };
}

function clientOf(url: string) {
  const get = (path: string, headers: Record<string, string> = {}) =>
    fetch(new URL(path, url), { headers, redirect: "manual" });

  async function call(method: string, path: string, body?: unknown, token = TOKEN) {
    const isArchive = body instanceof Uint8Array;
    const type = isArchive ? "application/gzip" : "application/json";
    const response = await fetch(`${url}/releases/${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...(body ? { "content-type": type } : {}) },
      body: isArchive ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, text, body: text ? JSON.parse(text) : undefined };
  }

  /** Uploads builds, then asks for them to be deployed or previewed. Stops at a refusal. */
  async function ship(path: string, builds: TestBuild[], extra: object = {}, token = TOKEN) {
    for (const one of builds) {
      const upload = await call("POST", "uploads", archiveOf(one), token);
      if (upload.status !== 200) return upload;
    }
    return call("POST", path, { releases: builds.map(({ id }) => id), ...extra }, token);
  }

  return {
    get,
    call,
    ship,
    deploy: (...builds: TestBuild[]) => ship("deploys", builds),
    rollBack: (part: string) => call("POST", "rollbacks", { part }),
    status: async () => (await call("GET", "status")).body,
    /** What the page's remote rendered. */
    read: async (path: string, headers?: Record<string, string>) =>
      /<main>(.*)<\/main>/s.exec(await (await get(path, headers)).text())?.[1],
  };
}

export function cookieOf(response: Response) {
  return { cookie: response.headers.getSetCookie()[0]!.split(";")[0]! };
}
