import type { FastifyInstance, FastifyPluginAsync, FastifyRequest } from "fastify";
import { SHELL } from "poshak/shared/contracts/release";
import { DEPLOY_API_PATH } from "./deploy/contract";
import { deployRoutes } from "./deploy/deploy-routes";
import { installBundledBuilds } from "./deploy/install-bundled";
import { browserErrorRoutes } from "./health/browser-errors";
import { sendRefusal } from "./http/send-refusal";
import type { GatewayOptions } from "./options";
import { pageRoutes } from "./pages/page-routes";
import { repeat } from "./repeat";
import { createServices, type Services } from "./services";
import { readDevelopmentBuild } from "./store/build-folder";
import { fileRoutes } from "./store/file-routes";

const RENDER_DEADLINE_MS = 5000;
const REFRESH_MS = 1000;
const SAVE_HEALTH_MS = 3000;

export interface Gateway {
  /** Every page, and everything under `/releases`. */
  routes: FastifyPluginAsync;
  /**
   * Resolves once the bundled builds are live. Their trial calls the API, so it begins when the
   * server is ready; requests to `routes` wait for it. Rejects when there is no shell to serve.
   */
  ready(): Promise<void>;
  /** Whether the request comes from the holder of a signed preview link. */
  isPreview(request: FastifyRequest): boolean;
  /** Serves an unstored, ungated build in place of its part. Call again after each rebuild. */
  useDevelopmentBuild(folder: string, baseUrl: string): Promise<void>;
  close(): Promise<void>;
}

export async function createGateway(options: GatewayOptions): Promise<Gateway> {
  const context = { now: Date.now, renderDeadlineMs: RENDER_DEADLINE_MS, ...options };
  const services = await createServices(context);
  const { releases, renderer, health, previews, deployer, developmentBuilds } = services;
  const warn = (message: string) => (error: unknown) => context.log.warn({ err: error }, message);
  const warnOfHealth = warn("Page views and errors could not be saved");
  const chores = [
    repeat(REFRESH_MS, () => releases.refresh(), warn("The release table could not be read")),
    repeat(REFRESH_MS, async () => renderer.pool.trim(), warn("A worker could not be ended")),
    repeat(SAVE_HEALTH_MS, () => health.save(), warnOfHealth),
  ];

  let started: Promise<void> | undefined;
  function start(): Promise<void> {
    started ??= installBundledBuilds(services)
      .then(() =>
        releases.current.live.find(SHELL) ? renderer.pool.start(releases.current.live) : undefined,
      )
      .catch(warn("The render worker could not be started"));
    return started;
  }

  return {
    async routes(app) {
      app.addHook("onReady", async () => void start());
      app.addHook("onRequest", start);
      addRoutes(app, services);
    },
    async ready() {
      await start();
      if (!releases.current.live.find(SHELL) && !developmentBuilds.has(SHELL)) {
        throw new Error("No build of the shell is live, so the shop has no pages.");
      }
    },
    isPreview: (request) => previews.heldBy(request) !== undefined,
    async useDevelopmentBuild(folder, baseUrl) {
      const build = await readDevelopmentBuild(folder, baseUrl);
      developmentBuilds.set(build.manifest.name, build);
    },
    async close() {
      await Promise.all([started, ...chores.map((chore) => chore.stop())]);
      await deployer.idle();
      await renderer.pool.close();
      await health.save().catch(warnOfHealth);
    },
  };
}

function addRoutes(app: FastifyInstance, services: Services): void {
  services.gate.isTaken = (url) => {
    const route = app.findRoute({ method: "GET", url });
    return route !== null && route.params["*"] !== url.slice(1);
  };
  app.setErrorHandler(sendRefusal);
  services.previews.addRoutes(app);
  app.register(async (scope) => deployRoutes(scope, services), { prefix: DEPLOY_API_PATH });
  for (const routes of [pageRoutes, fileRoutes, browserErrorRoutes]) {
    app.register(async (scope) => routes(scope, services));
  }
}
