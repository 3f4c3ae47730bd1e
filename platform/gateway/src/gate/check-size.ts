import { type Manifest, SERVER_BUNDLE, SHELL } from "poshak/internal/federation/release";
import { SUFFIXES } from "../http/encoding";

/** In kB as browsers receive them, which is after brotli where the build has such a copy. */
const BUDGETS = {
  shell: 200,
  page: 100,
  /** A page outside the shop's frame is not for shoppers. */
  unframedPage: 250,
  allScripts: 800,
  styles: 40,
};
const SERVER_BUNDLE_BUDGET = 5000;

export function sizeFaults(manifest: Manifest): string[] {
  const { name, entry, modules, files } = manifest;
  const sent = (names: string[]): number =>
    [...new Set(names)]
      .map((file) => (files[file + SUFFIXES.br] ?? files[file])?.bytes ?? 0)
      .reduce((sum, bytes) => sum + bytes, 0);

  const all = (ending: string): string[] =>
    Object.keys(files).filter((file) => file.endsWith(ending));
  const measures: [what: string, bytes: number, budget: number][] = [
    ["entry script", sent([entry]), name === SHELL ? BUDGETS.shell : BUDGETS.page],
    ...Object.entries(modules).map(([module, chunks]): [string, number, number] => [
      `JavaScript for ${module}`,
      sent([entry, ...chunks]),
      moduleBudget(manifest, module),
    ]),
    ["JavaScript in all", sent(all(".js")), BUDGETS.allScripts],
    ["style sheet", sent(all(".css")), BUDGETS.styles],
    ["server bundle", files[SERVER_BUNDLE]?.bytes ?? 0, SERVER_BUNDLE_BUDGET],
  ];
  return measures
    .filter(([, bytes, budget]) => bytes > budget * 1000)
    .map(([what, bytes, budget]) => {
      return `${name}'s ${what} is ${Math.ceil(bytes / 1000)} kB, over its budget of ${budget} kB. Leave out a library, or move what few people need out of it.`;
    });
}

function moduleBudget({ name, routes }: Manifest, module: string): number {
  if (name === SHELL) return BUDGETS.shell;
  const route = routes.find(({ page }) => module.startsWith(`pages/${page}/`));
  return route?.frame === false ? BUDGETS.unframedPage : BUDGETS.page;
}
