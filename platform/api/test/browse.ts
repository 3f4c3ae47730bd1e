import { type ProductToSave, saveProduct } from "../src/catalog/products/save-product";
import type { TestApi } from "./start-api";

type Query = Record<string, string | number | string[]>;

/** A shopper's reading calls, and a quick way to stock the shop. */
export function browse(api: TestApi) {
  const request = (path: string, query: Query = {}) => {
    const pairs = Object.entries(query).flatMap(([name, value]) =>
      [value].flat().map((item) => [name, String(item)]),
    );
    const url = path.startsWith("/") ? path : `/api/Product/${path}`;
    return api.app.inject(`${url}?${new URLSearchParams(pairs as [string, string][])}`);
  };
  const get = async (path: string, query?: Query) => (await request(path, query)).json();
  const skus = async (path: string, query: Query): Promise<string[]> =>
    (await get(path, query)).map((item: any) => item.SKU_CODE);
  return {
    request,
    get,
    skus,
    search: (searchParam: string) => skus("GetProductBySearchParam", { searchParam }),
    detail: (sku: string) => get("GetProductbycodeName", { sku }),
    save: (product: Partial<ProductToSave>, shop: Pick<TestApi, "db" | "now"> = api) =>
      saveProduct(
        shop,
        {
          name: "Oxford Shirt",
          menu: "MEN",
          category: "Shirts",
          colours: [colour("Navy", { M: 5 })],
          ...product,
        },
        { reason: "adjustment" },
      ),
  };
}

export function colour(name: string, stock: Record<string, number>, price = 1000) {
  const sizes = Object.entries(stock).map(([size, count]) => ({ name: size, stock: count, price }));
  return { name, sizes, pictures: [`/photos/${name.toLowerCase().replace(" ", "-")}/750.webp`] };
}
