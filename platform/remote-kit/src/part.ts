import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LOCALES } from "poshak/shared/contracts/locale";
import { partNameSchema, type Route, routeSchema, SHELL } from "poshak/shared/contracts/release";
import * as z from "zod/mini";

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
  exposed: ExposedModule[];
}

const routeFileSchema = z.strictObject({
  paths: z.array(routeSchema.shape.path).check(z.minLength(1)),
  cache: z._default(z.boolean(), false),
  frame: z._default(z.boolean(), true),
  private: z._default(z.boolean(), false),
  server: z._default(z.boolean(), true),
  next: z.optional(routeSchema.shape.path),
});

export function readPart(root: string): Part {
  const { name } = readJson(join(root, "package.json"), z.object({ name: partNameSchema }));
  if (name === SHELL) {
    const slots = readJson(join(root, "src/home/slots.json"), z.array(z.string()));
    return { name, root, routes: [], slots, exposed: [] };
  }
  const routes = foldersIn(join(root, "src/pages")).flatMap((page) => routesOf(root, page));
  const slots = foldersIn(join(root, "src/slots"));
  if (routes.length + slots.length === 0) {
    throw new Error(`${root} is not a remote: it has no folder in src/pages or src/slots.`);
  }
  const pages = new Map(routes.map((route) => [route.page, route.server]));
  const exposed = [
    ...[...pages].flatMap(([page, server]) => modulesOf(root, `pages/${page}`, server)),
    ...slots.flatMap((slot) => modulesOf(root, `slots/${slot}`, true)),
    ...LOCALES.flatMap((locale) => optionalModule(root, `messages/${locale}`, true)),
  ];
  return { name, root, routes, slots, exposed };
}

function routesOf(root: string, page: string): Route[] {
  const file = join(root, "src/pages", page, "route.json");
  const { paths, ...options } = readJson(file, routeFileSchema);
  return paths.map((path) => ({ path, page, ...options }));
}

function modulesOf(root: string, folder: string, server: boolean): ExposedModule[] {
  const file = join(root, "src", folder, "view.tsx");
  if (!existsSync(file)) throw new Error(`${file} is missing.`);
  const view = { name: `${folder}/view`, file, server };
  return [view, ...optionalModule(root, `${folder}/loader`, server)];
}

function optionalModule(root: string, name: string, server: boolean): ExposedModule[] {
  const file = join(root, "src", `${name}.ts`);
  return existsSync(file) ? [{ name, file, server }] : [];
}

function foldersIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && readdirSync(join(folder, entry.name)).length > 0)
    .map((entry) => entry.name);
}

function readJson<Schema extends z.ZodMiniType>(file: string, schema: Schema): z.infer<Schema> {
  try {
    return schema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    const cause = error instanceof z.core.$ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`${file}: ${cause.replace(/\s+/g, " ")}`);
  }
}
