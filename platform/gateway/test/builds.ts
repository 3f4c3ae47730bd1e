import { createHash, randomUUID } from "node:crypto";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Manifest } from "poshak/internal/federation/release";
import { Header, type HeaderData } from "tar";
import { onTestFinished } from "vitest";

/** A shell in miniature. A remote's page is a function that is given the API and returns text. */
const SHELL_CODE = `
exports.sharedModules = { greeting: { hello: "Hello from the shell" } };
exports.render = async (request, host) => {
  const path = request.url.split("?")[0];
  const result = { status: 200, storage: "fresh", inlineScripts: ["start()"], cardPayments: false, lookHead: "<style>:root{--color-ground:pink}</style>", failures: [] };
  result.remotes = request.releases.filter(({ manifest }) => manifest.routes.some(({ frame }) => frame)).map(({ manifest }) => manifest.name);
  const pages = request.releases.flatMap(({ manifest }) => manifest.routes.map((route) => ({ manifest, route })));
  const page = pages.find(({ route }) => new RegExp("^" + route.path.replace(/:\\w+/g, "[^/]+") + "$").test(path));
  let content = "Not found";
  if (path === "/unlisted") content = request.blank ? "Left to the browser" : (await host.api({ path: "/api" + request.url })).body;
  else if (!page) result.status = 404;
  else if (page.manifest.name === "shell") content = "Home";
  else {
    const { name } = page.manifest;
    result.storage = page.route.private ? "private" : page.route.cache ? "shared" : "fresh";
    content = "Left to the browser";
    try {
      if (!request.blank && !request.skip.includes(name)) {
        const { settings } = request.releases.find(({ manifest }) => manifest.name === name).grant;
        const own = { settings, fetch: (...call) => host.fetch(name, ...call) };
        content = await host.loadRemote(name).modules.page({ api: host.api, request, result, own });
        content += host.readStyles(name);
      }
    } catch (error) {
      result.failures.push({ part: name, message: error.message, stack: error.stack });
    }
  }
  const scripts = request.releases.map(({ baseUrl, manifest }) => baseUrl + manifest.entry);
  return { ...result, blank: request.blank, html: "<main>" + content + "</main>" + JSON.stringify({ scripts, previewing: request.previewing }) };
};`;

export interface TestBuild {
  manifest: Manifest;
  files: Record<string, Buffer>;
  id: { part: string; release: string };
}

interface Recipe extends Partial<Omit<Manifest, "files" | "routes">> {
  paths?: string[];
  route?: Partial<Manifest["routes"][number]>;
  /** The body of the async function that renders every page of a remote. */
  page?: string;
  server?: string;
  files?: Record<string, string | Buffer>;
}

export function remote(name: string, recipe: Recipe = {}): TestBuild {
  const { paths = [`/${name}`], route, page = `return "${name}"`, server, files, ...rest } = recipe;
  const release = rest.release ?? randomUUID().slice(0, 8);
  const entry = `console.log("${name} ${release}")`;
  const contents = Object.entries({
    "server.cjs":
      server ?? `exports.modules = { page: async ({ api, request, result, own }) => { ${page} } };`,
    "remoteEntry.js": entry,
    "remoteEntry.js.br": brotliCompressSync(entry),
    "remoteEntry.js.gz": gzipSync(entry),
    ...files,
  }).map(([file, content]) => [file, Buffer.from(content)] as const);
  const flags = { cache: false, frame: true, private: false, server: true };
  const manifest: Manifest = {
    name,
    release,
    contract: 1,
    entry: "remoteEntry.js",
    routes: paths.map((path) => ({ path, page: "page", ...flags, ...route })),
    slots: [],
    modules: {},
    shared: {},
    files: Object.fromEntries(
      contents.map(([file, content]) => {
        const hash = createHash("sha256").update(content).digest("base64");
        return [file, { integrity: `sha256-${hash}`, bytes: content.length }];
      }),
    ),
    ...rest,
  };
  return { manifest, files: Object.fromEntries(contents), id: { part: name, release } };
}

export function shell(recipe: Recipe = {}): TestBuild {
  const shared = { greeting: ["hello"], "poshak/shared/runtime/page-context": ["useNeeds"] };
  return remote("shell", { paths: ["/"], server: SHELL_CODE, shared, ...recipe });
}

function filesOf({ manifest, files }: TestBuild) {
  return Object.entries({ "remote.json": Buffer.from(JSON.stringify(manifest)), ...files });
}

export async function writeBuild(build: TestBuild) {
  const folder = await mkdtemp(join(tmpdir(), "poshak-build-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [file, content] of filesOf(build)) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), content);
  }
  return folder;
}

/** Packs a build block by block, so that it can hold entries that no folder could. */
export function archiveOf(build: TestBuild, ...extras: HeaderData[]) {
  const blocks = (data: HeaderData, content: Buffer = Buffer.alloc(0)) => {
    const header = new Header({ type: "File", size: content.length, ...data });
    header.encode();
    return [header.block!, content, Buffer.alloc((512 - (content.length % 512)) % 512)];
  };
  const entries = [
    ...filesOf(build).flatMap(([path, content]) => blocks({ path }, content)),
    ...extras.flatMap((extra) => blocks(extra)),
  ];
  return gzipSync(Buffer.concat([...entries, Buffer.alloc(1024)]));
}
