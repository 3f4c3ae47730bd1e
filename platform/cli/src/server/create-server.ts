import helmet from "@fastify/helmet";
import { api } from "@poshak/api/api";
import type { ShopData } from "@poshak/api/core/context";
import { Jobs } from "@poshak/api/core/jobs";
import { createGateway, type Gateway } from "@poshak/gateway/gateway";
import type { GatewayDatabase } from "@poshak/gateway/tables";
import Fastify, { type FastifyInstance } from "fastify";
import { sql } from "kysely";
import { renderWorkerFile } from "../package-paths";
import type { Settings } from "../settings";
import { callApi } from "./call-api";
import { listen } from "./listen";

const BODY_LIMIT_BYTES = 1024 * 1024;

export interface ShopServer {
  app: FastifyInstance;
  gateway: Gateway;
  /** Starts serving and the background jobs. Resolves to the shop's address. */
  open(): Promise<string>;
}

/** The gateway and the API on one port. Closing `app` closes the shop. */
export async function createServer(
  shop: ShopData,
  settings: Settings,
  bundledBuilds: string[],
): Promise<ShopServer> {
  const app = Fastify({ logger: { level: "warn" }, bodyLimit: BODY_LIMIT_BYTES });
  const jobs = new Jobs(app.log);
  let localAddress = "";
  const gateway = await createGateway({
    db: shop.db as unknown as GatewayDatabase,
    files: shop.files,
    log: app.log,
    bundledBuilds,
    workerFile: renderWorkerFile,
    publicUrl: (request) => settings.PUBLIC_URL ?? `${request.protocol}://${request.host}`,
    callApi: (request, visitorAddress) => callApi(app, request, visitorAddress),
    deployToken: settings.DEPLOY_TOKEN,
  });
  const publicUrl = (): string => settings.PUBLIC_URL ?? localAddress;
  const { isPreview } = gateway;

  const isSecure = settings.PUBLIC_URL?.startsWith("https:") ?? false;
  await app.register(helmet, {
    // The gateway writes each page's own policy.
    contentSecurityPolicy: false,
    strictTransportSecurity: isSecure,
    crossOriginOpenerPolicy: isSecure,
    originAgentCluster: isSecure,
    // Mail clients and link previews show the shop's pictures.
    crossOriginResourcePolicy: false,
    referrerPolicy: { policy: "strict-origin-when-cross-origin" },
  });
  app.get("/healthz", async () => {
    await sql`select 1`.execute(shop.db);
    return { status: "ok" };
  });
  if (settings.API_URL) {
    const { outsideApi } = await import("./outside-api");
    app.register(outsideApi, { shop, address: settings.API_URL, isPreview });
  } else {
    app.register(api, { ...shop, settings, jobs, log: app.log, publicUrl, isPreview });
  }
  app.register(gateway.routes);
  app.addHook("onClose", async () => {
    await jobs.stop();
    await gateway.close();
    await shop.db.destroy();
  });

  return {
    app,
    gateway,
    async open() {
      localAddress = await listen(app, settings);
      await gateway.ready();
      jobs.start();
      return publicUrl();
    },
  };
}
