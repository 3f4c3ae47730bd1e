import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { packageOf } from "poshak/internal/federation/libraries";

type ByPackage = Record<string, string>;

/** The installed version of each of these shared modules. A part need not have all. */
export function installedVersions(root: string, modules: string[]): ByPackage {
  const require = createRequire(join(root, "package.json"));
  const found = modules.map(packageOf).flatMap((name) => {
    const candidates = require.resolve.paths(name) ?? [];
    const file = candidates.map((folder) => join(folder, name, "package.json")).find(existsSync);
    return file ? [[name, JSON.parse(readFileSync(file, "utf8")).version]] : [];
  });
  return Object.fromEntries(found);
}

/** The gate compares a remote's imports name by name, so only an older major version is refused. */
export function rangesFor(versions: ByPackage): ByPackage {
  return Object.fromEntries(
    Object.entries(versions).map(([name, version]) => [
      name,
      `>=${Number.parseInt(version, 10)}.0.0`,
    ]),
  );
}
