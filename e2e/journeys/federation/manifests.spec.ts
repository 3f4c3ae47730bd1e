import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { packageRoot } from "../../src/command";
import { test } from "../../src/test";

const readJson = (path: string) => JSON.parse(readFileSync(join(packageRoot, path), "utf8"));

for (const part of ["shell", "mf-catalog"]) {
  test(`${part} serves federation's manifest, with React's real version`, {
    tag: `@${part}`,
  }, async ({ request }) => {
    const { version } = readJson(`${part}/node_modules/react/package.json`);
    const { release, modules, versions } = readJson(`${part}/dist/remote.json`);
    const base = `/releases/${part}/${release}/`;
    const { metaData, shared, exposes } = await (
      await request.get(`${base}mf-manifest.json`)
    ).json();

    expect(versions.react).toBe(version);
    expect(shared).toContainEqual(expect.objectContaining({ name: "react", version }));
    expect(metaData.publicPath).toBe(base);
    expect(exposes.map(({ name }) => name).sort()).toEqual(Object.keys(modules).sort());
    expect((await request.get(`${base}mf-stats.json`)).status()).toBe(404);
  });
}
