import {
  type AdminProduct,
  type Movements,
  movementsSchema,
} from "@poshak/admin-contracts/products";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, idParam, pageNumber } from "../../kit/admin-loader";
import { fetchAdminProduct, PRODUCTS_API } from "../../products/calls";

export const loader: AdminLoader<{ product: AdminProduct; movements: Movements }> = adminLoader(
  async (args) => {
    const id = idParam(args);
    const path = `${PRODUCTS_API}/${id}/stock-movements`;
    const [product, movements] = await Promise.all([
      fetchAdminProduct(id),
      adminCall({ path, query: { page: pageNumber(args.query) } }, movementsSchema),
    ]);
    return { product, movements };
  },
);
