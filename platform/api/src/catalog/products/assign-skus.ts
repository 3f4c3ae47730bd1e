import { createHash } from "node:crypto";
import { inChunks } from "../../kernel/in-chunks";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";

export interface SkuRequest {
  productId: number | undefined;
  /** The SKU that was typed or is stored. Without one, it is generated from `seed`. */
  sku: string | undefined;
  seed: string;
}

/** No 0, 1, I, L, O or U, which are misread. */
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ";

/** A SKU of its own for each product. Refuses a typed one that another product has. */
export async function assignSkus(trx: Database, requests: SkuRequest[]): Promise<string[]> {
  const wanted = requests.map(({ sku, seed }) => sku ?? generateSku(seed));
  const owners = await ownersOf(trx, wanted);
  const given = new Set<string>();
  const skus: string[] = [];
  for (const { productId, sku: typed, seed } of requests) {
    const isTaken = (sku: string): boolean =>
      given.has(sku) || (owners.has(sku) && owners.get(sku) !== productId);
    let sku = typed ?? generateSku(seed);
    if (typed && isTaken(sku)) throw skuTaken(sku);
    while (isTaken(sku)) {
      sku = generateSku(seed + sku);
      for (const [taken, owner] of await ownersOf(trx, [sku])) owners.set(taken, owner);
    }
    given.add(sku);
    skus.push(sku);
  }
  return skus;
}

async function ownersOf(trx: Database, skus: string[]): Promise<Map<string, number>> {
  const rows = await inChunks(skus, (chunk) =>
    trx.selectFrom("products").select(["sku", "id"]).where("sku", "in", chunk).execute(),
  );
  return new Map(rows.map((row) => [row.sku, row.id]));
}

function generateSku(seed: string): string {
  const bytes = createHash("sha256").update(seed).digest().subarray(0, 7);
  return `P-${[...bytes].map((byte) => ALPHABET[byte % ALPHABET.length]).join("")}`;
}

function skuTaken(sku: string): Refusal {
  const message = `Another product already has the SKU ${sku}.`;
  return new Refusal("sku-taken", message, { problems: [{ field: "sku", message }] });
}

/** Keeps links with a replaced SKU working. */
export async function keepFormerSkus(
  trx: Database,
  former: { sku: string; productId: number }[],
): Promise<void> {
  await inChunks([...new Map(former.map((row) => [row.sku, row])).values()], (rows) =>
    trx
      .insertInto("formerSkus")
      .values(rows)
      .onConflict((conflict) =>
        conflict.column("sku").doUpdateSet((eb) => ({ productId: eb.ref("excluded.productId") })),
      )
      .execute(),
  );
}

export function isGeneratedSku(sku: string): boolean {
  return new RegExp(`^P-[${ALPHABET}]{7}$`).test(sku);
}
