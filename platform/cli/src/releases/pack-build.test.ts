import { createHash } from "node:crypto";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { checkFiles } from "@poshak/gateway/gate/check-files";
import { readArchive } from "@poshak/gateway/store/read-archive";
import { expect, onTestFinished, test } from "vitest";
import { packBuild } from "./pack-build";

const page = { expose: "./Points", title: "Your points" };
const PLACEMENT = { name: "loyalty", pages: { "/points": page } };
const ENTRY = { name: "remoteEntry.js", path: "", type: "global" };
const sharing = (name, version = "19.1.0", requiredVersion = "^19.0.0") => ({
  name,
  version,
  requiredVersion,
  assets: { js: { sync: ["js/1.js"], async: [] } },
});

/** A project whose `dist` is a standard build in miniature. A file given as null is left out. */
async function project({ metaData = {}, shared = undefined, files = {} } = {}) {
  const root = await mkdtemp(join(tmpdir(), "poshak-standard-"));
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  const all = {
    "poshak.json": PLACEMENT,
    "dist/mf-manifest.json": {
      metaData: { globalName: "app", publicPath: "auto", remoteEntry: ENTRY, ...metaData },
      shared: shared ?? [sharing("react"), sharing("react/jsx-runtime"), sharing("lodash")],
      exposes: [{ path: "./Points", assets: { js: { sync: ["js/1.js"], async: [] } } }],
    },
    "dist/remoteEntry.js": "self.app = {};",
    "dist/js/1.js": '(self["webpackChunk_a"] = self["webpackChunk_a"] || []).push([[1], {}]);',
    ...files,
  };
  for (const [file, content] of Object.entries(all).filter(([, content]) => content !== null)) {
    await mkdir(dirname(join(root, file)), { recursive: true });
    const text = typeof content === "string" ? content : JSON.stringify(content);
    await writeFile(join(root, file), text);
  }
  return root;
}

const pack = async (recipe = {}) => readArchive(await packBuild(await project(recipe)));
const placing = (changes) => ({ files: { "poshak.json": { ...PLACEMENT, ...changes } } });

test("a standard build becomes a release whose files the shop can check", async () => {
  const files = { "dist/index.html": "<p>", "dist/mf-stats.json": "{}", "dist/.cache/a": "" };
  const build = await pack({ files });
  await checkFiles(build);
  expect([...build.files.keys()].filter((name) => !/\.(br|gz)$/.test(name)).sort()).toEqual([
    "js/1.js",
    "mf-manifest.json",
    "remoteEntry.js",
    "server.cjs",
  ]);
  expect(build.files.has("js/1.js.br")).toBe(true);
  expect(build.manifest).toMatchObject({
    name: "loyalty",
    routes: [{ path: "/points", server: false }],
    standard: { container: "app", chunkLists: ["webpackChunk_a"] },
  });
  expect(build.manifest.versions).toEqual({ react: "19.1.0" });
  expect(build.manifest.requires).toEqual({ react: "^19.0.0" });
});

test("a needs.json beside poshak.json goes into the release", async () => {
  const needs = { settings: { goal: 10 }, origins: { connect: ["https://stamps.example"] } };
  expect((await pack({ files: { "needs.json": needs } })).manifest.needs).toEqual(needs);
});

test("so does a links.json, unless it is unsound", async () => {
  const links = { required: ["/cart"], redirects: { "/stamps": "/points" } };
  expect((await pack({ files: { "links.json": links } })).manifest.links).toMatchObject(links);
  await expect(pack({ files: { "links.json": { required: ["/cart?a=1"] } } })).rejects.toThrow(
    "required > 0: must be a path such as /cart",
  );
});

test("the same build is the same release, and any change makes another", async () => {
  const recipes = [
    {},
    {},
    { files: { "dist/js/1.js": "changed" } },
    placing({ pages: { "/points": { ...page, title: "Points" } } }),
  ];
  const ids = await Promise.all(recipes.map(async (one) => (await pack(one)).manifest.release));
  expect(ids[0]).toBe(ids[1]);
  expect(new Set(ids).size).toBe(3);
});

test("its style sheets are confined to its areas, and still share their keyframes", async () => {
  const files = {
    "dist/a.css": "@keyframes spin{to{top:0}}",
    "dist/b.css": "h1{animation:spin 1s}",
  };
  const build = await pack({ files });
  expect(String(build.files.get("a.css"))).toBe("@keyframes spin--loyalty{to{top:0}}");
  expect(String(build.files.get("b.css"))).toMatch(
    /^h1:where\(\[data-part="loyalty"\].*\{animation:spin--loyalty 1s\}$/,
  );
});

test("a build with its own JSX runtime is held to that major version of React", async () => {
  const { manifest } = await pack({ shared: [sharing("react", "18.3.1", "^18 || ^19")] });
  expect(manifest.requires).toEqual({ react: "^18 18.x || ^19 18.x" });
});

test.for([
  [{ files: { "dist/mf-manifest.json": null } }, "needs the mf-manifest.json"],
  [{ files: { "dist/mf-manifest.json": "{" } }, "mf-manifest.json is not valid JSON"],
  [{ files: { "dist/mf-manifest.json": {} } }, "metaData: is not as Module Federation writes it"],
  [{ files: { "poshak.json": null } }, /needs a poshak.json[^$]*"expose": ".\/Points"/],
  [{ files: { "dist/js/1.js": null } }, "js/1.js is missing, though mf-manifest.json lists it"],
  [{ files: { "dist/my logo.svg": "" } }, '"my logo.svg" is not a plain file name'],
  [{ files: { "dist/a.css": "h1 {" } }, "a.css:1:1: Unclosed block"],
  [{ files: { "needs.json": { origins: { connect: ["*"] } } } }, "needs.json cannot be used"],
  [{ metaData: { publicPath: "/" } }, /public path is "\/".*Set output.publicPath to "auto"/],
  [{ metaData: { publicPath: undefined } }, "public path is computed"],
  [{ metaData: { remoteEntry: { ...ENTRY, type: "module" } } }, 'library type "module"'],
  [{ shared: [], files: { "dist/js/2.js": "t.useState=function(e){}" } }, "does not share React"],
  [
    { shared: [{ name: "lodash", assets: { js: { sync: [], async: [] } } }] },
    "It has no copy of lodash",
  ],
  [placing({ name: "My_App" }), "name: must be up to 40 small letters"],
  [placing({ name: "shell" }), "name: is the shell's own"],
  [placing({ pages: {} }), "It must name a page or a slot"],
  [placing({ pages: { points: page } }), "pages > points: must be a path"],
  [placing({ pages: { "/points": { expose: "./Points" } } }), "title: must be a text"],
  [placing({ slot: {} }), "no keys but name, pages and slots"],
  [
    placing({ slots: { "cart-below": { expose: "./points" } } }),
    "names ./points, but the build exposes ./Points",
  ],
])("a standard build is refused with its cause: $1", async ([recipe, cause]) => {
  await expect(pack(recipe)).rejects.toThrow(cause);
});

test("a standard build's source maps are kept for the shop, without source text or a trace", async () => {
  const hashOf = (text) => createHash("sha384").update(text).digest("base64");
  const map = (source) => ({
    version: 3,
    sources: [source, "../../node_modules/lodash/get.js"],
    sourcesContent: ["A trade secret", ""],
    mappings: "AAAA,CCAA,CAAC",
  });
  const inline = Buffer.from(JSON.stringify(map("webpack://app/./src/b.ts"))).toString("base64");
  const chunk = "run();\n//# sourceMappingURL=../maps/a.map\n";
  const { files } = await pack({
    files: {
      "dist/remoteEntry.js": `self.app = { sri: "${hashOf(chunk)}" };`,
      "dist/js/1.js": chunk,
      "dist/maps/a.map": map("../../src/a.ts"),
      "dist/js/2.js": `run();\n//# sourceMappingURL=data:application/json;base64,${inline}`,
      "dist/a.css": ".a{color:red}\n/*# sourceMappingURL=a.css.map */",
      "dist/a.css.map": map("../src/a.css"),
    },
  });
  const maps = [...files].filter(([name]) => name.includes(".map"));
  const packed = (source) => ({
    version: 3,
    sources: [source, null],
    names: [],
    mappings: "AAAA,C",
  });
  expect(
    maps.map(([name, content]) => [name, JSON.parse(`${gunzipSync(content)}`)]).sort(),
  ).toEqual([
    ["js/1.js.map.gz", packed("src/a.ts")],
    ["js/2.js.map.gz", packed("src/b.ts")],
  ]);
  expect([...files.values()].join()).not.toContain("sourceMappingURL");
  expect(`${files.get("remoteEntry.js")}`).toContain(hashOf(files.get("js/1.js")));
});
