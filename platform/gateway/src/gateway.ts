import { Jobs } from "@poshak/jobs";
import type { FastifyInstance, FastifyPluginAsync, FastifyRequest } from "fastify";
import type { PageKind } from "poshak/internal/federation/forwarding";
import type { SettingTexts } from "poshak/internal/federation/grant";
import { SHELL } from "poshak/internal/federation/release";
import { DEPLOY_API_PATH } from "./deploy/contract";
import { deployRoutes } from "./deploy/deploy-routes";
import { installBundledBuilds } from "./deploy/install-bundled";
import { ReleaseDesk } from "./deploy/release-desk";
import { browserErrorRoutes } from "./health/browser-errors";
import { sendRefusal } from "./http/send-refusal";
import type { GatewayOptions } from "./options";
import type { FramedPreviews } from "./pages/framed-previews";
import { pageRoutes } from "./pages/page-routes";
import { previewPartsRoute } from "./pages/preview-parts";
import { defaultLimits } from "./render/limits";
import { createServices, type Services } from "./services";
import { readDevelopmentBuild } from "./store/build-folder";
import { fileRoutes } from "./store/file-routes";

const RENDER_DEADLINE_MS = 5000;
/** Leaves time to start a worker, within the second in which a release must show. */
const REFRESH_MS = 400;
const SAVE_HEALTH_MS = 3000;
const HEAR_MS = 250;
const REVIEW_MS = 500;

export interface Gateway {
  /** Every page, and everything under `/releases`. */
  routes: FastifyPluginAsync;
  /**
   * Resolves once the bundled builds are live. Their trial calls the API, so it begins when the
   * server is ready; requests to `routes` wait for it. Rejects when there is no shell to serve.
   */
  ready(): Promise<void>;
  desk: ReleaseDesk;
  /** Whether the request comes from the holder of a signed preview link, or from a framed preview. */
  isPreview(request: FastifyRequest): boolean;
  frames: FramedPreviews;
  /** What the live set answers at an address. Rejects if it cannot be rendered just now. */
  pageKind(url: string): Promise<PageKind>;
  /** What the live remotes use for the setting that a public variable can give. */
  liveSetting(variable: string): string | undefined;
  /** Serves an unstored, ungated build in place of its part. Call again after each rebuild. */
  useDevelopmentBuild(folder: string, baseUrl: string, overrides?: SettingTexts): Promise<void>;
  /** Judges releases now, by all that this instance has seen, as it would within seconds. */
  judgeNow(): Promise<void>;
  /** The render workers that are running, and the pages that wait for them. */
  renderLoad(): { workers: number; queued: number };
  close(): Promise<void>;
}

export async function createGateway(options: GatewayOptions): Promise<Gateway> {
  const context = {
    now: Date.now,
    renderDeadlineMs: RENDER_DEADLINE_MS,
    renderLimits: defaultLimits(),
    ...options,
  };
  const services = await createServices(context);
  const { releases, renderer, health, judge, previews, frames, deployer, developmentBuilds } =
    services;
  const jobs = new Jobs(context.log);
  jobs.add({ name: "refresh-releases", everyMs: REFRESH_MS, work: () => releases.refresh() });
  jobs.add({ name: "end-idle-workers", everyMs: REFRESH_MS, work: () => renderer.pool.trim() });
  jobs.add({ name: "save-health", everyMs: SAVE_HEALTH_MS, work: () => health.save() });
  jobs.add({ name: "hear-suspicions", everyMs: HEAR_MS, work: () => judge.hear() });
  jobs.add({ name: "review-releases", everyMs: REVIEW_MS, work: () => judge.review() });
  await jobs.start();

  let started: Promise<void> | undefined;
  function start(): Promise<void> {
    started ??= installBundledBuilds(services)
      .then(() =>
        releases.current.live.find(SHELL) ? renderer.pool.start(releases.current.live) : undefined,
      )
      .catch((err: unknown) => context.log.warn({ err }, "The render worker could not be started"));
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
    desk: new ReleaseDesk(services),
    isPreview: (request) =>
      (previews.heldBy(request) ?? frames.askedBy(request)?.holder) !== undefined,
    frames,
    pageKind(url) {
      const set = releases.current.live.with([...developmentBuilds.values()]);
      return services.pageKinds.of({ set, origin: context.ownOrigin(), url, address: "127.0.0.1" });
    },
    liveSetting: (variable) => releases.current.live.settingFor(variable),
    async useDevelopmentBuild(folder, baseUrl, overrides = {}) {
      const build = await readDevelopmentBuild(folder, baseUrl);
      developmentBuilds.set(build.manifest.name, { ...build, overrides });
    },
    async judgeNow() {
      await releases.refresh();
      await judge.catchUp();
    },
    renderLoad: () => ({ workers: renderer.pool.workers, queued: renderer.pool.queued }),
    async close() {
      await Promise.all([started, jobs.stop()]);
      judge.adjourn();
      await deployer.idle();
      await renderer.pool.close();
      await judge.close();
      await jobs.run("save-health");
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
  previewPartsRoute(app, services);
  app.register(async (scope) => deployRoutes(scope, services), { prefix: DEPLOY_API_PATH });
  for (const routes of [pageRoutes, fileRoutes, browserErrorRoutes]) {
    app.register(async (scope) => routes(scope, services));
  }
}
