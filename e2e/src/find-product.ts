import type { APIRequestContext } from "@playwright/test";
import {
  listProductSchema,
  menuSchema,
  productDetailSchema,
} from "poshak/internal/core-calls/catalog";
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
    (await request.get(`/api/${path}`, { params, failOnStatusCode: true })).json();

  const menus = (await get("Master/GetMenus", {})) as unknown[];
  for (const { MENU_NAME: menu } of menus.map((one) => menuSchema.parse(one))) {
    const listed = ((await get("Product/GetProductbyMenu", { menu })) as unknown[]).map((item) =>
      listProductSchema.parse(item),
    );
    const sku = listed.find(({ stockQuantity }) => stockQuantity > 0)?.SKU_CODE;
    if (!sku) continue;
    const { productName, variants } = productDetailSchema.parse(
      await get("Product/GetProductbycodeName", { sku }),
    );
    const size = variants
      .flatMap(({ sizes }) => sizes)
      .find(({ stockQuantity }) => stockQuantity > 0)?.size;
    if (size) return { name: productName, path: productPath(productName, sku), size };
  }
  throw new Error("The shop has nothing in stock.");
}
