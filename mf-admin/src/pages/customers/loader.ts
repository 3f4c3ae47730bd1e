import {
  CUSTOMER_SORTS,
  CUSTOMERS_API,
  type Customers,
  customersSchema,
} from "@poshak/admin-contracts/customers";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber, searchText } from "../../kit/admin-loader";

export const loader: AdminLoader<Customers & { isSearch: boolean }> = adminLoader(
  async ({ query }) => {
    const sort = CUSTOMER_SORTS.find((choice) => choice === query.get("sort"));
    const wanted = { sort, q: searchText(query), page: pageNumber(query) };
    const customers = await adminCall({ path: CUSTOMERS_API, query: wanted }, customersSchema);
    return { ...customers, isSearch: wanted.q !== undefined };
  },
);
