import { readSecret } from "@poshak/storage/secrets";
import { Deployer } from "./deploy/deployer";
import { Gate } from "./gate/gate";
import { HealthLog } from "./health/health-log";
import { Judge } from "./judge/judge";
import { Rulings } from "./judge/rulings";
import { Witnesses } from "./judge/witnesses";
import type { GatewayContext } from "./options";
import { FramedPreviews } from "./pages/framed-previews";
import { Notices } from "./pages/notices";
import { PageKinds } from "./pages/page-kinds";
import { Previews } from "./pages/previews";
import { Tickets } from "./pages/tickets";
import type { Release } from "./release";
import { Renderer } from "./render/renderer";
import type { InService } from "./render/repertoire";
import { Replays } from "./render/replays";
import { SourceMaps } from "./source-maps/source-maps";
import { ReleaseStore } from "./store/release-store";
import { LiveReleases } from "./table/live-releases";

export interface Services {
  context: GatewayContext;
  store: ReleaseStore;
  releases: LiveReleases;
  renderer: Renderer;
  pageKinds: PageKinds;
  gate: Gate;
  deployer: Deployer;
  previews: Previews;
  frames: FramedPreviews;
  notices: Notices;
  health: HealthLog;
  judge: Judge;
  sourceMaps: SourceMaps;
  /** By part. Each stands in for whatever release of its part a visitor would get. */
  developmentBuilds: Map<string, Release>;
}

export async function createServices(context: GatewayContext): Promise<Services> {
  const store = new ReleaseStore(context);
  const releases = new LiveReleases(context, store);
  const health = new HealthLog(context);
  const developmentBuilds = new Map<string, Release>();
  const inService = (): InService => ({
    live: releases.current.live.with([...developmentBuilds.values()]),
    lineup: releases.current,
  });
  const renderer = new Renderer(context, health, inService);
  const gate = new Gate(context, renderer.pool);
  const deployer = new Deployer(context, store, releases, gate);
  const notices = new Notices();
  const previews = new Previews(
    context,
    notices,
    new Tickets(await readSecret(context.db, "previews")),
  );
  const frames = new FramedPreviews(context, new Tickets(await readSecret(context.db, "passes")));
  const judge = new Judge(
    context,
    releases,
    new Replays(context, renderer),
    new Witnesses(context, await readSecret(context.db, "visitors")),
    new Rulings(context, releases, deployer),
  );
  releases.onChange = () => judge.tableChanged();
  renderer.onLeak = () => judge.suspectLeak();
  await releases.refresh();
  return {
    context,
    store,
    releases,
    renderer,
    pageKinds: new PageKinds(context, renderer),
    gate,
    deployer,
    previews,
    frames,
    notices,
    health,
    judge,
    sourceMaps: new SourceMaps(context),
    developmentBuilds,
  };
}
