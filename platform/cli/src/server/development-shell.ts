import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { MANIFEST_FILE, SERVER_BUNDLE } from "poshak/internal/federation/release";
import { developmentShell } from "../package-paths";
import type { ShopServer } from "./create-server";

const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Puts in the shell that is ready-built with React's development mode, which hot reload needs. */
export async function useDevelopmentShell({ app, gateway }: ShopServer): Promise<void> {
  const { outDir, baseUrl } = developmentShell;
  if (!existsSync(join(outDir, MANIFEST_FILE))) {
    throw new Error("The development shell is not built. Run `pnpm build` in Poshak's folder.");
  }
  app.get<{ Params: { file: string } }>(`${baseUrl}:file`, async ({ params }, reply) => {
    const file = basename(params.file);
    const content =
      file === SERVER_BUNDLE ? null : await readFile(join(outDir, file)).catch(() => null);
    if (!content) return reply.code(404).send();
    return reply.type(TYPES[extname(file)] ?? "application/octet-stream").send(content);
  });
  await gateway.useDevelopmentBuild(outDir, baseUrl);
}
