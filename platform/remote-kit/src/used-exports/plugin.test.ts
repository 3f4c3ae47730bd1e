import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildPart } from "../build-part";

const PATIENT = { timeout: 60_000 };

async function build(sources: Record<string, string>) {
  const root = await mkdtemp(join(tmpdir(), "poshak-exports-"));
  onTestFinished(() => rm(root, { recursive: true }));
  await mkdir(join(root, "src"));
  await symlink(join(import.meta.dirname, "../../node_modules"), join(root, "node_modules"));
  await writeFile(join(root, "package.json"), '{ "name": "mf-club", "type": "module" }');
  for (const [file, code] of Object.entries(sources))
    await writeFile(join(root, "src", file), code);
  return (await buildPart(root)).manifest;
}

test(
  "the manifest lists what is read after import(), or by way of re-exports",
  PATIENT,
  async () => {
    const { shared } = await build({
      "start.ts": `
      import * as react from "react";
      import { own, sibling, useToaster, carts } from "./barrel";
      export default async function start() {
        const { useId } = react;
        const { useParams, NavLink } = await import("react-router-dom");
        const { Toaster } = await import("./barrel");
        await import("poshak/shared/runtime/bus").then((module) => module.bus);
        console.log(useId, useParams, NavLink, own, sibling, useToaster, Toaster, carts.useCart);
      }`,
      "barrel.ts": `
      export * from "./toasts";
      export * from "./sibling";
      export * as carts from "poshak/shared/runtime/cart";
      export const own = 1;`,
      "toasts.ts": 'export * from "react-hot-toast";',
      "sibling.ts": "export const sibling = 2;",
    });
    expect(shared).toMatchObject({
      react: expect.arrayContaining(["useId"]),
      "react-router-dom": expect.arrayContaining(["NavLink", "UNSAFE_RouteContext"]),
      "react-hot-toast": ["Toaster", "useToaster"],
      "poshak/shared/runtime/bus": ["bus"],
      "poshak/shared/runtime/cart": ["useCart"],
    });
  },
);

test(
  "an export of the router that cannot work fails the build after import() too",
  PATIENT,
  async () => {
    const start = (name: string) => ({
      "start.ts": `export default () => import("react-router-dom").then((router) => router.${name});`,
    });
    await expect(build(start("useLoaderData"))).rejects.toThrow();
    expect((await build(start("useHref"))).shared["react-router-dom"]).toEqual(["useHref"]);
  },
);
