import type { StatsFs } from "node:fs";
import { mkdir, statfs } from "node:fs/promises";
import type { Warning } from "@poshak/admin-contracts/safeguards";
import { type Menu, readMenus } from "../catalog/groups/read-menus";
import type { Machine, ShopData } from "../kernel/context";
import { DAY_MS } from "./lifetimes";
import { type Notes, readNotes, saveNote } from "./notes";
import { PROXY_WARNING } from "./watch-for-proxy";

type Disk = Pick<StatsFs, "bavail" | "blocks" | "bsize">;

const GB = 1e9;
const BACKUP_WITHIN_DAYS = 7;
/** A real proxy is seen again with every visit, and a made-up header is soon forgotten. */
const PROXY_REMEMBERED_MS = DAY_MS;

/** What is wrong with how the shop is run. The first call starts the week for its first backup. */
export async function readWarnings({ db, now }: ShopData, machine: Machine): Promise<Warning[]> {
  const notes = await readNotes(db);
  if (!notes["first-check"]) await saveNote(db, "first-check", now());
  const texts = {
    disk: machine.dataDir && diskWarning(await readDisk(machine.dataDir)),
    proxy: proxyWarning(notes, machine, now()),
    backup: backupWarning(notes, now()),
    menu: menuWarning(await readMenus(db)),
  };
  return Object.entries(texts).flatMap(([kind, text]) => (text ? { kind, text } : []));
}

async function readDisk(folder: string): Promise<Disk> {
  // With PostgreSQL, the folder is made only when the first file is stored.
  await mkdir(folder, { recursive: true });
  return statfs(folder);
}

export function diskWarning({ bavail, blocks, bsize }: Disk): string | undefined {
  const free = bavail * bsize;
  const isLow = free < GB / 2 || (bavail < blocks / 10 && free < 20 * GB);
  if (!isLow) return undefined;
  const left = free < GB ? `${Math.floor(free / 1e6)} MB` : `${(free / GB).toFixed(1)} GB`;
  return `The server's disk is nearly full, with ${left} left. A shop with a full disk takes no orders.`;
}

function proxyWarning(notes: Notes, machine: Machine, now: number): string | undefined {
  const seen = notes["untrusted-proxy"];
  const isSameSetting = seen?.text === (machine.trustedProxies ?? "");
  return isSameSetting && seen.at > now - PROXY_REMEMBERED_MS ? PROXY_WARNING : undefined;
}

function backupWarning(notes: Notes, now: number): string | undefined {
  const since = notes.backup ?? notes["first-check"];
  if (!since || notes["no-backup-reminder"]) return undefined;
  const days = Math.floor((now - since.at) / DAY_MS);
  if (days < BACKUP_WITHIN_DAYS) return undefined;
  return `No backup has been made for ${days} days. Have “poshak backup” run on the server every day.`;
}

function menuWarning(menus: Menu[]): string | undefined {
  const menu = menus.find(({ coveredBy, linked }) => coveredBy && linked);
  if (!menu) return undefined;
  const { name, slug, coveredBy, path } = menu;
  return `A page of ${coveredBy} has taken /${slug}, so the menu ${name} has moved to ${decodeURI(path)}. Give it a new address under Categories.`;
}
