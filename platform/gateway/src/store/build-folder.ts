import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { MANIFEST_FILE, type Manifest, SERVER_BUNDLE } from "poshak/internal/federation/release";
import type { Build, Release } from "../release";
import { parseManifest } from "./parse-manifest";

export async function readManifest(folder: string): Promise<Manifest> {
  return parseManifest(await readFile(join(folder, MANIFEST_FILE)));
}

export async function readBuild(folder: string): Promise<Build> {
  const manifest = await readManifest(folder);
  return { manifest, files: await readFiles(folder, Object.keys(manifest.files)) };
}

/** Reads what rendering needs at once, since the next rebuild overwrites it. */
export async function readDevelopmentBuild(folder: string, baseUrl: string): Promise<Release> {
  const manifest = await readManifest(folder);
  const files = await readFiles(folder, [SERVER_BUNDLE, manifest.styles ?? []].flat());
  return {
    manifest,
    baseUrl,
    key: randomUUID(),
    read: async (file) => files.get(file) ?? readFile(join(folder, file)),
  };
}

async function readFiles(folder: string, names: string[]): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const name of names) files.set(name, await readFile(join(folder, name)));
  return files;
}
