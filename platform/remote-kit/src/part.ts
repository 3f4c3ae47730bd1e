import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { LINKS_FILE, type Links, linksSchema } from "poshak/internal/federation/links";
import { NEEDS_FILE, type Needs, needsSchema } from "poshak/internal/federation/needs";
import {
  type Filling,
  fillingSchema,
  partNameSchema,
  type Route,
  routeSchema,
  SHELL,
} from "poshak/internal/federation/release";
import { LOCALES } from "poshak/shared/contracts/locale";
import * as z from "zod/mini";
import { readJson, readOptionalJson } from "./read-json";

export interface ExposedModule {
  /** Such as `pages/cart/view`. */
  name: string;
  file: string;
  server: boolean;
}

/** The shell or a remote, as its source folder describes it. */
export interface Part {
  name: string;
  root: string;
  routes: Route[];
  slots: string[];
  /** The slots that the shell offers under computed names. */
  computed?: string[];
  /** What each slot's `slot.json` says. Without `load`, the build decides. */
  fillings: Record<string, Omit<Filling, "load"> & { load?: Filling["load"] | undefined }>;
  exposed: ExposedModule[];
  links: Links;
  /** The shell has none. */
  needs?: Needs;
}

const routeFileSchema = z.strictObject({
  paths: z.array(routeSchema.shape.path).check(z.minLength(1)),
  cache: z._default(z.boolean(), false),
  frame: z._default(z.boolean(), true),
  private: z._default(z.boolean(), false),
  server: z._default(z.boolean(), true),
  next: z.optional(routeSchema.shape.path),
});

const slotFileSchema = z.strictObject({
  order: z._default(z.number(), 0),
  load: z.optional(fillingSchema.shape.load),
  untilCookie: fillingSchema.shape.untilCookie,
  server: z._default(z.boolean(), true),
});

export function readPart(root: string): Part {
  const { name } = readJson(join(root, "package.json"), z.object({ name: partNameSchema }));
  const links = readOptionalJson(join(root, "src", LINKS_FILE), linksSchema);
  if (name === SHELL) {
    const slots = readJson(join(root, "src/slots/vital.json"), z.array(z.string()));
    const computed = readJson(join(root, "src/slots/computed.json"), z.array(z.string()));
    return { name, root, routes: [], slots, computed, fillings: {}, exposed: [], links };
  }
  const routes = foldersIn(join(root, "src/pages")).flatMap((page) => routesOf(root, page));
  const slots = foldersIn(join(root, "src/slots"));
  const start = optionalModule(root, "start", false);
  if (routes.length + slots.length + start.length === 0) {
    throw new Error(
      `${root} is not a remote: it has no folder in src/pages or src/slots, and no src/start.ts.`,
    );
  }
  const pages = new Map(routes.map((route) => [route.page, route.server]));
  const fillings = slots.map((slot) => {
    const file = join(root, "src/slots", slot, "slot.json");
    return [slot, readOptionalJson(file, slotFileSchema)] as const;
  });
  const exposed = [
    ...[...pages].flatMap(([page, server]) => modulesOf(root, `pages/${page}`, server)),
    ...fillings.flatMap(([slot, { server }]) => modulesOf(root, `slots/${slot}`, server)),
    ...["intents", "resume"].flatMap((kind) => browserModules(root, kind)),
    ...start,
    ...messageModules(root),
  ];
  return {
    name,
    root,
    routes,
    slots,
    fillings: Object.fromEntries(fillings),
    exposed,
    links,
    needs: readOptionalJson(join(root, "src", NEEDS_FILE), needsSchema),
  };
}

function routesOf(root: string, page: string): Route[] {
  const file = join(root, "src/pages", page, "route.json");
  const { paths, ...options } = readJson(file, routeFileSchema);
  return paths.map((path) => ({ path, page, ...options, nests: true }));
}

function modulesOf(root: string, folder: string, server: boolean): ExposedModule[] {
  const file = join(root, "src", folder, "view.tsx");
  if (!existsSync(file)) throw new Error(`${file} is missing.`);
  const view = { name: `${folder}/view`, file, server };
  return [view, ...optionalModule(root, `${folder}/loader`, server)];
}

/** The shell falls back on English, so a remote's only language is exposed under that name. */
function messageModules(root: string): ExposedModule[] {
  const found = LOCALES.flatMap((locale) => optionalModule(root, `messages/${locale}`, true));
  return found.length === 1 ? found.map((module) => ({ ...module, name: "messages/en" })) : found;
}

function optionalModule(root: string, name: string, server: boolean): ExposedModule[] {
  const file = join(root, "src", `${name}.ts`);
  return existsSync(file) ? [{ name, file, server }] : [];
}

/** A folder of modules that run only in browsers. */
function browserModules(root: string, kind: string): ExposedModule[] {
  const folder = join(root, "src", kind);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) => {
    const name = /^([\w-]+)\.tsx?$/.exec(file)?.[1];
    return name ? { name: `${kind}/${name}`, file: join(folder, file), server: false } : [];
  });
}

function foldersIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && readdirSync(join(folder, entry.name)).length > 0)
    .map((entry) => entry.name);
}
