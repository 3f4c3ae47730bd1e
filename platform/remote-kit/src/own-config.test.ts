import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildPart } from "./build-part";
import { loadOwnConfig } from "./own-config";

async function remoteWith(config?: string) {
  const root = await mkdtemp(join(tmpdir(), "poshak-config-"));
  onTestFinished(() => rm(root, { recursive: true }));
  await mkdir(join(root, "src/slots/home-video"), { recursive: true });
  await writeFile(join(root, "src/slots/home-video/view.tsx"), "export default () => null;");
  await writeFile(join(root, "package.json"), '{ "name": "mf-club", "type": "module" }');
  if (config) await writeFile(join(root, "rsbuild.config.ts"), `export default ${config};`);
  return root;
}

test("a remote needs no configuration", async () => {
  expect(await loadOwnConfig(await remoteWith(), false)).toEqual({ config: {}, inputs: [] });
});

test("a function is told the command", async () => {
  const root = await remoteWith("({ command }: any) => ({ source: { define: { BY: command } } })");
  expect((await loadOwnConfig(root, true)).config.source).toEqual({ define: { BY: "dev" } });
});

test.each([
  ['{ output: { assetPrefix: "/cdn/" } }', "Remove output.assetPrefix. The shop decides where"],
  [
    "{ environments: { browser: { output: { injectStyles: true } } } }",
    "Remove environments.browser.output.injectStyles.",
  ],
  ["{ environments: { web: {} } }", "The only environments are browser and server."],
  ['{ plugins: [[{ name: "rsbuild:react", setup() {} }]] }', "Remove pluginReact."],
  [
    '{ tools: { rspack: { output: { publicPath: "auto" } } } }',
    "changes the browser build's output.publicPath.",
  ],
])("%s is refused", async (config, reason) => {
  await expect(buildPart(await remoteWith(config))).rejects.toThrow(reason);
});
