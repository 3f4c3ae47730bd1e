import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCompiler } from "./compiler";
import { readPart } from "./part";

const HOST = "127.0.0.1";

export type OnBuild = (folder: string, baseUrl: string) => Promise<void>;

/**
 * Serves one part with hot reload, on a port of its own, and calls `onBuild` after each rebuild.
 * Resolves, after the first build, to a function that stops it.
 */
export async function developPart(root: string, onBuild: OnBuild): Promise<() => Promise<void>> {
  const port = await freePort();
  const baseUrl = `http://${HOST}:${port}/`;
  const outDir = await mkdtemp(join(tmpdir(), "poshak-development-"));

  const { rsbuild, describe } = await createCompiler(
    { part: readPart(root), release: "development", outDir, baseUrl, development: true },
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
  return async () => {
    await server.close();
    await rm(outDir, { recursive: true, force: true });
  };
}

/** The port is part of the configuration, so it must be known before the server starts. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
