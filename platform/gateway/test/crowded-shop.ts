import { rmSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { expect, onTestFinished } from "vitest";
import type { GatewayOptions } from "../src/options";
import type { RenderLimits } from "../src/render/limits";
import { remote, shell } from "./builds";
import { startGateway } from "./start-gateway";

const LIMITS: RenderLimits = { workers: 1, places: 1, pagesOfPart: 3, queue: 2, waitMs: 2000 };

/**
 * A shop with little room, whose renders a test can hold open. A page whose address has "block"
 * keeps its worker at work, and one with "wait" waits for the API, until `release` is called.
 */
export async function crowdedShop(
  limits: Partial<RenderLimits> = {},
  options: Partial<GatewayOptions> = {},
) {
  const folder = await mkdtemp(join(tmpdir(), "poshak-crowd-"));
  const lock = join(folder, "lock");
  writeFileSync(lock, "");
  const page = `const asking = api({ path: "/api" + request.url });
    const { existsSync } = process.getBuiltinModule("fs");
    while (request.url.includes("block") && existsSync(${JSON.stringify(lock)}))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    return (await asking).body`;
  const builds = [
    shell(),
    remote("hats", { page, paths: ["/hats/:id"], route: { cache: true } }),
    remote("bags", { page }),
    remote("till", { page, route: { private: true } }),
  ];

  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  /** The addresses whose renders have begun, in order. */
  const begun: string[] = [];
  const shop = await startGateway(builds, {
    renderDeadlineMs: 60_000,
    renderLimits: { ...LIMITS, ...limits },
    async callApi({ path }: ApiRequest) {
      const url = path.slice("/api".length);
      begun.push(url);
      if (url.includes("wait")) await opened;
      return { status: 200, headers: {}, body: `Rendered ${url}` };
    },
    ...options,
  });
  begun.length = 0;

  function release(): void {
    rmSync(lock, { force: true });
    open();
  }
  onTestFinished(async () => {
    release();
    await rm(folder, { recursive: true });
  });
  const until = (read: () => unknown) => expect.poll(read, { timeout: 20_000, interval: 5 });
  const queued = () => shop.gateway.renderLoad().queued;

  return {
    ...shop,
    begun,
    release,
    until,
    queued,
    /** Resolves once the render has begun. */
    async hold(url: string) {
      const reading = shop.read(url);
      reading.catch(() => undefined);
      await until(() => begun).toContain(url);
      return { reading };
    },
    /** Resolves once the visitor is in the queue. */
    async enqueue(url: string, signal?: AbortSignal) {
      const before = queued();
      const reply = fetch(shop.url + url, { signal: signal ?? null });
      reply.catch(() => undefined);
      await until(queued).toBe(before + 1);
      return { reply };
    },
  };
}
