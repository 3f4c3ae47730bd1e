import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { MANIFEST_FILE, SHELL } from "poshak/internal/federation/release";

/** The checkout, or the installed package: both have the same layout. */
export const packageRoot: string = dirname(
  createRequire(import.meta.url).resolve("poshak/package.json"),
);

export const demoDir: string = join(packageRoot, "platform/api/demo");
export const renderWorkerFile: string = join(packageRoot, "dist/render-worker.js");
export const importProcessFile: string = join(packageRoot, "dist/import-process.js");

export const developmentShell = {
  outDir: join(packageRoot, SHELL, "dist-development"),
  baseUrl: "/development-shell/",
};

/** The folders of the shell and of the remotes that come with Poshak. */
export function bundledParts(): string[] {
  const remotes = readdirSync(packageRoot).filter((name) => name.startsWith("mf-"));
  return [SHELL, ...remotes].map((name) => join(packageRoot, name));
}

export function bundledBuilds(): string[] {
  return bundledParts()
    .map((part) => join(part, "dist"))
    .filter((build) => existsSync(join(build, MANIFEST_FILE)));
}
