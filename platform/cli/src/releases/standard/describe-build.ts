import { posix } from "node:path";
import type { Filling, Manifest, Route, Standard } from "poshak/internal/federation/release";
import { LOCALES } from "poshak/shared/contracts/locale";
import type { BuildFiles } from "./build-files";
import type { FederationManifest } from "./federation-manifest";
import { librariesOf } from "./libraries";
import type { Placement } from "./placement";

/** How a chunk of webpack or Rspack starts: `(self.webpackChunkshop = …).push([[`. */
const CHUNK_LIST =
  /(?:self|globalThis|window)(?:\.([\w$]+)|\[["']([^"']+)["']\])\s*(?:\|\|)?=[^()]*\)\.push\(\[\[/;

export type Description = Omit<Manifest, "release" | "files">;

/** Says of a standard build what the kit says of its own. */
export function describeBuild(
  build: FederationManifest,
  placement: Placement,
  files: BuildFiles,
): Description {
  const { remoteEntry, globalName } = build.metaData;
  const entry = posix.join(remoteEntry.path, remoteEntry.name);
  const views = viewsOf(placement);
  const modules = Object.entries(views).map(([name, { expose }]): [string, string[]] => {
    const scripts = build.exposes.find(({ path }) => path === expose)?.assets.js.sync ?? [];
    return [name, scripts.filter((script) => script !== entry)];
  });
  const fillings = Object.entries(placement.slots).map(
    ([slot, { order = 0 }]): [string, Filling] => [slot, { order, load: "seen", server: false }],
  );
  return {
    name: placement.name,
    contract: 1,
    entry,
    routes: Object.keys(placement.pages).map(routeOf),
    slots: Object.keys(placement.slots),
    fillings: Object.fromEntries(fillings),
    modules: Object.fromEntries(modules),
    shared: {},
    ...librariesOf(build),
    standard: { container: globalName, chunkLists: chunkListsOf(files), views },
  };
}

function routeOf(path: string, index: number): Route {
  return {
    path,
    page: `${index}`,
    cache: false,
    frame: true,
    private: false,
    server: false,
    nests: true,
  };
}

function viewsOf({ pages, slots }: Placement): Standard["views"] {
  const views: Standard["views"] = {};
  for (const [index, { expose, title }] of Object.values(pages).entries()) {
    const titles = LOCALES.map((one) => [one, typeof title === "string" ? title : title[one]]);
    views[`pages/${index}/view`] = { expose, title: Object.fromEntries(titles) };
  }
  for (const [slot, { expose }] of Object.entries(slots)) views[`slots/${slot}/view`] = { expose };
  return views;
}

function chunkListsOf(files: BuildFiles): string[] {
  const names = [...files].flatMap(([file, content]) => {
    const found = file.endsWith(".js") ? CHUNK_LIST.exec(String(content)) : null;
    return found?.[1] ?? found?.[2] ?? [];
  });
  return [...new Set(names)];
}
