import * as z from "zod/mini";
import { linksSchema, patternSchema } from "./links";
import { needsSchema } from "./needs";

/** The version of the remote contract that this release of the kit builds for. */
export const CONTRACT_VERSION = 1;
export const SHELL = "shell";
export const MANIFEST_FILE = "remote.json";
/** Module Federation's own description of a build. */
export const FEDERATION_MANIFEST = "mf-manifest.json";
/** One CommonJS file with the shared libraries left out. Never served over HTTP. */
export const SERVER_BUNDLE = "server.cjs";
/** Added to a script's name, it gives its gzipped source map. Never served over HTTP. */
export const SOURCE_MAP_SUFFIX = ".map.gz";

export const partNameSchema = z.string().check(z.regex(/^[a-z][a-z0-9-]{0,39}$/));

export const routeSchema = z.object({
  path: patternSchema,
  /** The page's folder, which exposes `pages/<page>/view` and perhaps `pages/<page>/loader`. */
  page: z.string(),
  /** The server may keep the HTML until what it shows changes, and send it to anyone. */
  cache: z.boolean(),
  /** False leaves out the shop's header and footer. */
  frame: z.boolean(),
  /** About one person or order: never stored or indexed. */
  private: z.boolean(),
  /** False renders in the browser only. */
  server: z.boolean(),
  /** The path where most visitors go from here. Its page's code is fetched ahead. */
  next: z.optional(z.string()),
  /** The page is the parent route of what it draws. Earlier builds expect to stand at the root. */
  nests: z.optional(z.boolean()),
});
export type Route = z.infer<typeof routeSchema>;

/** How a remote fills one slot. */
export const fillingSchema = z.object({
  /** Lower comes first, and equals go by their remotes' names. */
  order: z.number(),
  /** When the script of a filler that the server drew is fetched. */
  load: z.enum(["seen", "touched", "never"]),
  /** False renders in the browser only. */
  server: z.boolean(),
  /** A document that opens with this cookie set hides the filler from its first paint. */
  untilCookie: z.optional(z.string().check(z.regex(/^[\w-]{1,60}$/))),
});
export type Filling = z.infer<typeof fillingSchema>;

const exportsSchema = z.record(z.string(), z.array(z.string()));

const byLibrarySchema = z.record(z.string(), z.string());

/** How the shell reaches the components of a remote that was built without the kit. */
const standardSchema = z.object({
  /** The global in which its entry leaves its container. */
  container: z.string(),
  /** The globals through which its chunks reach its entry. */
  chunkLists: z.array(z.string()),
  /** By module, such as `slots/product-below/view`. A page has a title in each language. */
  views: z.record(
    z.string(),
    z.object({ expose: z.string(), title: z.optional(z.record(z.string(), z.string())) }),
  ),
});
export type Standard = z.infer<typeof standardSchema>;

/** `remote.json`: how a build of the shell or of a remote describes itself. */
export const manifestSchema = z.object({
  name: partNameSchema,
  release: z.string().check(z.regex(/^[a-z0-9][a-z0-9-]{0,39}$/)),
  /** A remote: the version it needs. The shell: the newest it provides, with all before it. */
  contract: z.int(),
  /** `remoteEntry.js`, or the shell's first script. */
  entry: z.string(),
  /** The part's one style sheet. */
  styles: z.optional(z.string()),
  routes: z.array(routeSchema),
  /** A remote: the slots it fills. The shell: the slots that must stay filled. */
  slots: z.array(z.string()),
  /** By slot. Read it with `fillingOf`. */
  fillings: z.optional(z.record(z.string(), fillingSchema)),
  /** The slots that it offers, by the folder of the page or filler that offers them. */
  offers: z.optional(z.record(z.string(), z.array(z.string()))),
  /** The scripts that each exposed module needs besides the entry. */
  modules: z.record(z.string(), z.array(z.string())),
  /** Exports by module. A remote: those it uses. The shell: those it provides. */
  shared: exportsSchema,
  /** A remote's `needs.json`. Builds from before that file existed have none. */
  needs: z.optional(needsSchema),
  /** Its `links.json`, likewise. */
  links: z.optional(linksSchema),
  /** By package. A remote: the versions it was built with. The shell: those it provides. */
  versions: z.optional(byLibrarySchema),
  /** By package, the range in which the shell's version must lie. */
  requires: z.optional(byLibrarySchema),
  standard: z.optional(standardSchema),
  /** Every file but this one. A script or style sheet also has `.br` and `.gz` copies. */
  files: z.record(
    z.string(),
    z.object({ integrity: z.string().check(z.regex(/^sha256-\S{44}$/)), bytes: z.int() }),
  ),
});
export type Manifest = z.infer<typeof manifestSchema>;

export function fillingOf({ fillings }: Pick<Manifest, "fillings">, slot: string): Filling {
  return { order: 0, load: "seen", server: true, ...fillings?.[slot] };
}
