import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Granted } from "poshak/shared/page/granted";
import type { LoaderArgs } from "poshak/shared/page/loader";
import type { ComponentType } from "react";
import { expect } from "vitest";
import { type Part, readPart } from "../part";

export interface LoadedView {
  View: ComponentType<{ data: unknown; params?: LoaderArgs["params"] }>;
  messages: unknown;
  data: unknown;
}

/** The remote that holds the running test's file. */
export function remoteUnderTest(): Part {
  let folder = dirname(expect.getState().testPath ?? "");
  while (!existsSync(join(folder, "package.json")) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return readPart(folder);
}

/** Gives undefined if the remote has no such module. */
// biome-ignore lint/suspicious/noExplicitAny: a module that is found by its name has no known type
export async function importExposed(remote: Part, name: string): Promise<any> {
  const file = remote.exposed.find((module) => module.name === name)?.file;
  return file && import(/* @vite-ignore */ file);
}

/**
 * Imports a page's or a slot's code. The returned function runs its loader, and rejects with
 * whatever that throws.
 */
export async function importView(
  remote: Part,
  folder: string,
): Promise<(args: LoaderArgs & Granted) => Promise<LoadedView>> {
  const [view, loader, en, bn] = await Promise.all(
    [`${folder}/view`, `${folder}/loader`, "messages/en", "messages/bn"].map((name) =>
      importExposed(remote, name),
    ),
  );
  return async (args) => {
    const data: unknown = await loader?.loader(args);
    return {
      View: view.default,
      messages: ({ en, bn }[args.locale] ?? en)?.default,
      // As it arrives from the server.
      data: JSON.parse(JSON.stringify({ data })).data,
    };
  };
}
