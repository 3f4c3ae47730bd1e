import type { Locale } from "poshak/shared/contracts/locale";
import type { Database } from "../../kernel/tables";

/** A size under the names that it has now. */
export interface BackSize {
  name: string;
  nameBn: string | null;
  sku: string;
  colour: string;
  size: string;
}

export function readBackSize(db: Database, sizeId: number): Promise<BackSize> {
  return db
    .selectFrom("sizes")
    .innerJoin("colours", "colours.id", "sizes.colourId")
    .innerJoin("products", "products.id", "sizes.productId")
    .select(["products.name", "products.nameBn", "products.sku"])
    .select(["colours.name as colour", "sizes.name as size"])
    .where("sizes.id", "=", sizeId)
    .executeTakeFirstOrThrow();
}

export function productName({ name, nameBn }: BackSize, locale: Locale): string {
  return (locale === "bn" && nameBn) || name;
}
