import { api } from "@poshak/api/app/api";
import { LINKED_PAGES, menuPages } from "@poshak/api/app/linked-pages";
import { senderOf } from "@poshak/api/app/sender";
import type { ShopData } from "@poshak/api/kernel/context";
import type { Database } from "@poshak/api/kernel/tables";
import { watchLandings } from "@poshak/api/marketing/landings/watch-landings";
import { addSendingJobs } from "@poshak/api/outbox/sending-jobs";
import { cardProvider } from "@poshak/api/payments/providers";
import { watchForProxy } from "@poshak/api/upkeep/watch-for-proxy";
import { createGateway, type Gateway } from "@poshak/gateway/gateway";
import type { GatewayDatabase } from "@poshak/gateway/tables";
import { Jobs } from "@poshak/jobs";
import type { FastifyInstance } from "fastify";
import type { RetiredTags } from "poshak/internal/federation/cache-tags";
import type { Forwarding } from "poshak/internal/federation/forwarding";
import { databaseOf } from "../open-shop";
import { importProcessFile, renderWorkerFile } from "../package-paths";
import type { Settings } from "../settings";
import { admitCalls } from "./admit-calls";
import { BrowsingQueue } from "./browsing-queue";
import { callApi } from "./call-api";
import { createApp } from "./create-app";
import { drainer } from "./drain";
import { forwardInTurn } from "./forward-in-turn";
import { addHealthRoute } from "./health";
import { listen } from "./listen";
import { machineOf } from "./machine";
import type { Metrics } from "./metrics";
import { releaseKeeper } from "./release-keeper";
import { tellTeam } from "./tell-team";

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
  const machine = machineOf(settings);
  watchForProxy(app, shop, machine);
  const drain = drainer(app.server);
  const jobs = new Jobs(app.log);
  const browsing = new BrowsingQueue();
  let localAddress = "";
  let isOpen = false;
  let retiredTags: RetiredTags = async () => [];
  const offerRetiredTags = (offered: RetiredTags): void => {
    retiredTags = offered;
  };
  let forwarding: Forwarding | undefined;
  const offerForwarding = (offered: Forwarding): void => {
    forwarding = offered;
  };
  const gateway = await createGateway({
    db: shop.db as unknown as GatewayDatabase,
    files: shop.files,
    log: app.log,
    bundledBuilds,
    workerFile: renderWorkerFile,
    publicUrl: (request) => settings.PUBLIC_URL ?? `${request.protocol}://${request.host}`,
    ownOrigin: () => publicUrl(),
    announce: (trx, news) => tellTeam(trx as unknown as Database, settings, publicUrl(), news),
    callApi: (...call) => callApi(app, ...call),
    retiredTags: settings.API_URL ? undefined : () => retiredTags(),
    forwarding: settings.API_URL ? undefined : forwardInTurn(browsing, () => forwarding),
    now: shop.now,
    isApiCrowded: () => browsing.isCrowded,
    cardOrigins: cardProvider().origins,
    serverLinks: settings.API_URL ? [] : LINKED_PAGES,
    ownersPages: settings.API_URL ? undefined : () => menuPages(shop.db),
    publicEnvironment: settings.publicEnvironment,
    deployToken: settings.DEPLOY_TOKEN,
    observer: {
      served(request, served) {
        request.served = served;
      },
      failed: (part, source) => metrics?.failed(part, source),
      stoodIn: (kind) => metrics?.shed(kind),
    },
  });
  metrics?.watchLoad(() => ({ ...gateway.renderLoad(), calls: browsing.length }));
  const publicUrl = (): string => settings.PUBLIC_URL ?? localAddress;
  const { isPreview } = gateway;

  addHealthRoute(app, shop.db, () => isOpen);
  if (settings.API_URL) {
    // The other backend sends its own mail, but news of releases is queued here.
    addSendingJobs({ ...shop, settings, jobs, log: app.log, publicUrl, sender: senderOf(shop.db) });
    const { outsideApi } = await import("./outside-api");
    app.register(outsideApi, { shop, address: settings.API_URL, identity: settings, isPreview });
  } else {
    watchLandings(app, { now: shop.now, publicUrl });
    admitCalls(app, browsing, () => metrics?.shed("call"));
    app.register(api, {
      ...shop,
      settings,
      machine,
      jobs,
      importProcess: { args: [importProcessFile], database: databaseOf(settings) },
      log: app.log,
      publicUrl,
      isPreview,
      frames: gateway.frames,
      offerRetiredTags,
      offerForwarding,
      pageKind: gateway.pageKind,
      liveSetting: gateway.liveSetting,
      releases: releaseKeeper(gateway.desk),
    });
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
      await jobs.start();
      isOpen = true;
      return publicUrl();
    },
    close: () => drain().then(() => app.close()),
  };
}

async function loadMetrics({ METRICS_TOKEN }: Settings): Promise<Metrics | undefined> {
  return METRICS_TOKEN ? new (await import("./metrics")).Metrics(METRICS_TOKEN) : undefined;
}
