import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "../releases";

export const PAGES_FILE = "pages.json";

/** The routes of each remote in a checkout. */
export function readPages(root: string): Record<string, string[]> {
  const remotes = readdirSync(root).filter((name) => name.startsWith("mf-"));
  return Object.fromEntries(remotes.map((name) => [name, pathsIn(join(root, name, "src/pages"))]));
}

function pathsIn(pages: string): string[] {
  return readdirSync(pages)
    .filter((page) => page !== "not-found")
    .flatMap((page) => readJson<{ paths: string[] }>(join(pages, page), "route.json").paths)
    .sort();
}
