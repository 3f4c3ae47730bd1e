import * as z from "zod/mini";

/** The version of the remote contract that this release of the kit builds for. */
export const CONTRACT_VERSION = 1;
export const SHELL = "shell";
export const MANIFEST_FILE = "remote.json";
/** One CommonJS file with the shared libraries left out. Never served over HTTP. */
export const SERVER_BUNDLE = "server.cjs";

export const partNameSchema = z.string().check(z.regex(/^[a-z][a-z0-9-]{0,39}$/));

export const routeSchema = z.object({
  /** Static segments, `:name` segments and an optional final `*`. */
  path: z.string().check(z.regex(/^\/([\w.-]+\/|:\w+\/)*([\w.-]+|:\w+|\*)?$/)),
  /** The page's folder, which exposes `pages/<page>/view` and perhaps `pages/<page>/loader`. */
  page: z.string(),
  /** The server may keep the HTML for a few seconds and send it to anyone. */
  cache: z.boolean(),
  /** False leaves out the shop's header and footer. */
  frame: z.boolean(),
  /** About one person or order: never stored or indexed. */
  private: z.boolean(),
  /** False renders in the browser only. */
  server: z.boolean(),
  /** The path where most visitors go from here. Its page's code is fetched ahead. */
  next: z.optional(z.string()),
});
export type Route = z.infer<typeof routeSchema>;

const exportsSchema = z.record(z.string(), z.array(z.string()));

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
  /** A remote: the slots it fills. The shell: the slots it lays out. */
  slots: z.array(z.string()),
  /** The scripts that each exposed module needs besides the entry. */
  modules: z.record(z.string(), z.array(z.string())),
  /** Exports by module. A remote: those it uses. The shell: those it provides. */
  shared: exportsSchema,
  /** Every file but this one. A script or style sheet also has `.br` and `.gz` copies. */
  files: z.record(
    z.string(),
    z.object({ integrity: z.string().check(z.regex(/^sha256-\S{44}$/)), bytes: z.int() }),
  ),
});
export type Manifest = z.infer<typeof manifestSchema>;
