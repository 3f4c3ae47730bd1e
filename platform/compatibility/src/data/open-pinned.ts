import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { LocalShop } from "@poshak/e2e/local-shop";
import { temporaryLocation } from "../../../storage/test/temporary-location";
import { commandOf, poshak } from "../poshak";
import { readJson } from "../releases";
import { ADMIN, Client } from "./client";
import { loadDump } from "./postgres-dump";
import type { PinnedShop } from "./recording";

const SHIFTED_CLOCK = new URL("shifted-clock.js", import.meta.url);

export interface OpenShop {
  shop: LocalShop;
  /** Signed in as the owner, with the pinned password. */
  client: Client;
  pinned: PinnedShop;
  close(): Promise<void>;
}

interface Opening {
  /** The built checkout that opens the data. */
  root: string;
  /** The fixtures of one release. */
  folder: string;
  from: "database" | "backup";
  /** A PostgreSQL server. Without one, SQLite. */
  server?: string | undefined;
}

/** Starts a shop on a copy of pinned data, as an owner does after an upgrade. */
export async function openPinned({ root, folder, from, server = "" }: Opening): Promise<OpenShop> {
  const pinned = readJson<PinnedShop>(folder, "shop.json");
  const { dataDir, url, remove } = await temporaryLocation(server);
  const settings = {
    DATA_DIR: dataDir,
    DATABASE_URL: url ?? "",
    NODE_OPTIONS: `--import=${SHIFTED_CLOCK}`,
    CLOCK_STARTS_AT: String(pinned.stoppedAt),
  };
  let shop: LocalShop | undefined;
  async function close(): Promise<void> {
    await shop?.remove();
    await remove();
  }

  try {
    if (from === "backup") await poshak(root, ["restore", join(folder, "shop.backup")], settings);
    else await copyDatabase(folder, dataDir, url);
    shop = await LocalShop.open({ command: commandOf(root), settings });
    const client = new Client(shop.url);
    await client.call("POST", `${ADMIN}/session`, pinned.owner);
    return { shop, client, pinned, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function copyDatabase(folder: string, dataDir: string, url?: string): Promise<void> {
  await cp(join(folder, "files"), join(dataDir, "files"), { recursive: true });
  if (url) return loadDump(url, await readFile(join(folder, "postgres.sql"), "utf8"));
  const packed = await readFile(join(folder, "poshak.sqlite.gz"));
  await writeFile(join(dataDir, "poshak.sqlite"), gunzipSync(packed));
}
