import { readSecret } from "@poshak/storage/secrets";
import { Deployer } from "./deploy/deployer";
import { Gate } from "./gate/gate";
import { HealthLog } from "./health/health-log";
import type { GatewayContext } from "./options";
import { Previews } from "./pages/previews";
import type { Release, ReleaseSet } from "./release";
import { Renderer } from "./render/renderer";
import { ReleaseStore } from "./store/release-store";
import { LiveReleases } from "./table/live-releases";

export interface Services {
  context: GatewayContext;
  store: ReleaseStore;
  releases: LiveReleases;
  renderer: Renderer;
  gate: Gate;
  deployer: Deployer;
  previews: Previews;
  health: HealthLog;
  /** By part. Each stands in for whatever release of its part a visitor would get. */
  developmentBuilds: Map<string, Release>;
}

export async function createServices(context: GatewayContext): Promise<Services> {
  const store = new ReleaseStore(context);
  const releases = new LiveReleases(context, store);
  const health = new HealthLog(context);
  const developmentBuilds = new Map<string, Release>();
  const inService = (): ReleaseSet[] =>
    [releases.current.live, releases.current.canary ?? []]
      .flat()
      .map((set) => set.with([...developmentBuilds.values()]));
  const renderer = new Renderer(context, health, inService);
  const gate = new Gate(context, renderer.pool);
  const deployer = new Deployer(context, store, releases, gate);
  const previews = new Previews(context, await readSecret(context.db, "previews"));
  await releases.refresh();
  return {
    context,
    store,
    releases,
    renderer,
    gate,
    deployer,
    previews,
    health,
    developmentBuilds,
  };
}
