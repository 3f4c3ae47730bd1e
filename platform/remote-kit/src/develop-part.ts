import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCompiler } from "./compiler";
import { followPart } from "./follow-part";
import { type Part, readPart } from "./part";

const HOST = "127.0.0.1";

export type OnBuild = (folder: string, baseUrl: string) => Promise<void>;

type Stop = () => Promise<void>;

/**
 * Serves one part with hot reload, on a port of its own, and calls `onBuild` after each rebuild.
 * Resolves, after the first build, to a function that stops it.
 */
export async function developPart(root: string, onBuild: OnBuild): Promise<Stop> {
  const first = readPart(root);
  const port = await freePort();
  const outDir = await mkdtemp(join(tmpdir(), "poshak-development-"));
  let stopServing: Stop | undefined = await serve(first, port, outDir, onBuild);

  // What a part exposes is fixed in the bundler's configuration, so a new page needs a new bundler.
  const stopFollowing = followPart(first, async (part) => {
    await stopServing?.();
    stopServing = undefined;
    stopServing = await serve(part, port, outDir, onBuild);
    console.log(`${part.name} has been rebuilt with its new layout.`);
  });
  return async () => {
    await stopFollowing();
    await stopServing?.();
    await rm(outDir, { recursive: true, force: true });
  };
}

async function serve(part: Part, port: number, outDir: string, onBuild: OnBuild): Promise<Stop> {
  const baseUrl = `http://${HOST}:${port}/`;
  const { rsbuild, describe } = await createCompiler(
    { part, release: "development", outDir, baseUrl, development: true },
    {
      server: { host: HOST, port, strictPort: true, printUrls: false },
      dev: { writeToDisk: true, client: { host: HOST, port } },
    },
  );
  const firstBuild = new Promise<void>((resolve) => {
    rsbuild.onAfterDevCompile(async ({ stats }) => {
      if (!stats.hasErrors()) {
        await describe(stats);
        await onBuild(outDir, baseUrl);
      }
      resolve();
    });
  });
  const { server } = await rsbuild.startDevServer();
  await firstBuild;
  return () => server.close();
}

/** The port is part of the configuration, so it must be known before the server starts. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
