import {
  type AdminProduct,
  type Movements,
  movementsSchema,
} from "@poshak/admin-contracts/products";
import type { Demand } from "@poshak/admin-contracts/stock-alerts";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, idParam, pageNumber } from "../../kit/admin-loader";
import { fetchAdminProduct, PRODUCTS_API } from "../../products/calls";
import { fetchDemand } from "../../products/fetch-demand";

export const loader: AdminLoader<{ product: AdminProduct; movements: Movements; demand: Demand }> =
  adminLoader(async (args) => {
    const id = idParam(args);
    const path = `${PRODUCTS_API}/${id}/stock-movements`;
    const [product, movements, demand] = await Promise.all([
      fetchAdminProduct(id),
      adminCall({ path, query: { page: pageNumber(args.query) } }, movementsSchema),
      fetchDemand({ productId: id }),
    ]);
    return { product, movements, demand };
  });
