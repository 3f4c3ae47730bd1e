import type { Locale } from "poshak/shared/contracts/locale";
import { type Shop, shopSchema } from "poshak/shared/contracts/shop";
import type { Declared } from "poshak/shared/page/granted";
import { enterShop } from "./calls";
import type { ShopKind } from "./open-shops";

export interface RenderOptions {
  /** English by default. */
  locale?: Locale;
  /** The demo shop by default. The empty one has never had a product. */
  shop?: ShopKind;
  /** In place of the defaults in `needs.json`. */
  settings?: Declared["settings"];
}

/** The shell has the shop from the server, so this bypasses the client whose calls a test can fail. */
export async function visitShop(kind: ShopKind = "demo"): Promise<Shop> {
  enterShop(kind);
  const reply = await fetch("/api/v1/shop");
  return shopSchema.parse(await reply.json());
}
