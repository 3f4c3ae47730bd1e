import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { LocalShop } from "@poshak/e2e/local-shop";
import { commandOf, poshak } from "../poshak";
import type { OpenApi } from "./api-losses";
import { commandNames } from "./commands";
import { exportNames, settingNames } from "./manual";

export async function readOpenApi(root: string): Promise<OpenApi> {
  const shop = await LocalShop.open({ empty: true, command: commandOf(root) });
  try {
    return await (await fetch(`${shop.url}/api/openapi.json`)).json();
  } finally {
    await shop.remove();
  }
}

/** A line for each command, flag, setting, export and design token of a built checkout. */
export async function readNames(root: string): Promise<string[]> {
  const { resolve } = createRequire(join(root, "package.json"));
  const exportsPage = read(join(root, "docs/exports.md"));
  const files = exportsPage.match(/(?<=`)poshak\/[\w/.-]+\.json(?=`)/g) ?? [];
  // Throws, and names the path, if the package does not export it.
  for (const file of files) resolve(file);
  const tokens = read(resolve("poshak/shared/styles/tokens.css")).match(/--[\w-]+(?=:)/g) ?? [];
  const names = [
    ...(await commandNames((command) => poshak(root, [...command, "--help"]))),
    ...settingNames(readAll(join(root, "docs"), ".md"), readAll(join(root, "dist"), ".js")),
    ...files.map((file) => `module: ${file}`),
    ...exportNames(exportsPage),
    ...tokens.map((token) => `design token: ${token}`),
  ];
  return [...new Set(names)];
}

export function lostNames(released: string[], today: string[]): string[] {
  return released.filter((name) => !today.includes(name));
}

function read(file: string): string {
  return readFileSync(file, "utf8");
}

function readAll(folder: string, ending: string): string {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .sort()
    .map((file) => read(join(folder, file)))
    .join("\n\n");
}
