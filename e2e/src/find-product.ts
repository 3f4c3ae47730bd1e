import type { APIRequestContext } from "@playwright/test";
import { listProductSchema, productDetailSchema } from "poshak/shared/contracts/catalog";
import { productPath } from "poshak/shared/contracts/product-path";

export interface FoundProduct {
  name: string;
  path: string;
  /** In stock in the first colour that has any stock, which is the one that its page opens with. */
  size: string;
}

/** Asks the shop for something that it has in stock, so that a journey assumes no catalogue. */
export async function findProduct(request: APIRequestContext): Promise<FoundProduct> {
  const get = async (path: string, params: Record<string, string>): Promise<unknown> =>
    (await request.get(`/api/Product/${path}`, { params, failOnStatusCode: true })).json();

  for (const menu of ["MEN", "WOMEN"]) {
    const listed = ((await get("GetProductbyMenu", { menu })) as unknown[]).map((item) =>
      listProductSchema.parse(item),
    );
    const sku = listed.find(({ stockQuantity }) => stockQuantity > 0)?.SKU_CODE;
    if (!sku) continue;
    const { productName, variants } = productDetailSchema.parse(
      await get("GetProductbycodeName", { sku }),
    );
    const size = variants
      .flatMap(({ sizes }) => sizes)
      .find(({ stockQuantity }) => stockQuantity > 0)?.size;
    if (size) return { name: productName, path: productPath(productName, sku), size };
  }
  throw new Error("The shop has nothing in stock.");
}
