import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { request } from "@playwright/test";
import { type FoundProduct, findProduct } from "@poshak/e2e/find-product";
import { LocalShop } from "@poshak/e2e/local-shop";
import Sqlite from "better-sqlite3";
import type { BenchOptions } from "../benchmark";
import { variedCatalogue } from "./varied-catalogue";

/** The demo shop, or one that has imported the catalogue that the options name. */
export async function openChosenShop({ catalog, photos }: BenchOptions): Promise<LocalShop> {
  if (!catalog) return LocalShop.open();
  const shop = await LocalShop.open({ empty: true });
  return importInto(shop, [catalog, ...(photos ? ["--images", photos] : [])]);
}

/** A shop of generated products, numbered from `IT-0-0`. */
export async function openVariedShop(products: number): Promise<LocalShop> {
  const shop = await LocalShop.open({ empty: true });
  const file = join(shop.dataDir, "catalogue.csv");
  await writeFile(file, variedCatalogue(products));
  return importInto(shop, [file]);
}

export function withDatabase<Result>(
  shop: LocalShop,
  work: (db: Sqlite.Database) => Result,
): Result {
  const db = new Sqlite(join(shop.dataDir, "poshak.sqlite"), { fileMustExist: true });
  try {
    return db.transaction(work).immediate(db);
  } finally {
    db.close();
  }
}

export async function productInStock(shop: LocalShop): Promise<FoundProduct> {
  const context = await request.newContext({ baseURL: shop.url });
  return findProduct(context).finally(() => context.dispose());
}

async function importInto(shop: LocalShop, args: string[]): Promise<LocalShop> {
  await shop.stop();
  const { code, stderr } = await shop.poshak(["import", ...args, "--menu", "MEN"]);
  if (code !== 0) throw new Error(stderr);
  await shop.start();
  return shop;
}
