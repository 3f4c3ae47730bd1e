import { api } from "@poshak/api/api";
import type { ShopData } from "@poshak/api/core/context";
import { Jobs } from "@poshak/api/core/jobs";
import { createGateway, type Gateway } from "@poshak/gateway/gateway";
import type { GatewayDatabase } from "@poshak/gateway/tables";
import type { FastifyInstance } from "fastify";
import { renderWorkerFile } from "../package-paths";
import type { Settings } from "../settings";
import { callApi } from "./call-api";
import { createApp } from "./create-app";
import { drainer } from "./drain";
import { addHealthRoute } from "./health";
import { listen } from "./listen";
import type { Metrics } from "./metrics";

export interface ShopServer {
  app: FastifyInstance;
  gateway: Gateway;
  /** Starts serving and the background jobs. Resolves to the shop's address. */
  open(): Promise<string>;
  /** Finishes the requests and the background work under way, then lets go of the database. */
  close(): Promise<void>;
}

/** The gateway and the API on one port. */
export async function createServer(
  shop: ShopData,
  settings: Settings,
  bundledBuilds: string[],
): Promise<ShopServer> {
  const metrics = await loadMetrics(settings);
  const app = await createApp(settings, metrics);
  const drain = drainer(app.server);
  const jobs = new Jobs(app.log);
  let localAddress = "";
  let isOpen = false;
  const gateway = await createGateway({
    db: shop.db as unknown as GatewayDatabase,
    files: shop.files,
    log: app.log,
    bundledBuilds,
    workerFile: renderWorkerFile,
    publicUrl: (request) => settings.PUBLIC_URL ?? `${request.protocol}://${request.host}`,
    callApi: (request, visitorAddress) => callApi(app, request, visitorAddress),
    deployToken: settings.DEPLOY_TOKEN,
    observer: {
      served(request, served) {
        request.served = served;
      },
      failed: (part, source) => metrics?.failed(part, source),
    },
  });
  const publicUrl = (): string => settings.PUBLIC_URL ?? localAddress;
  const { isPreview } = gateway;

  addHealthRoute(app, shop.db, () => isOpen);
  if (settings.API_URL) {
    const { outsideApi } = await import("./outside-api");
    app.register(outsideApi, { shop, address: settings.API_URL, identity: settings, isPreview });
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
      isOpen = true;
      return publicUrl();
    },
    close: () => drain().then(() => app.close()),
  };
}

async function loadMetrics({ METRICS_TOKEN }: Settings): Promise<Metrics | undefined> {
  return METRICS_TOKEN ? new (await import("./metrics")).Metrics(METRICS_TOKEN) : undefined;
}
