import type { CustomerDetail } from "@poshak/admin-contracts/customers";
import type { OrderQueue } from "@poshak/admin-contracts/orders";
import { fetchCustomer } from "../../customers/calls";
import { type AdminLoader, adminLoader, idParam, pageNumber } from "../../kit/admin-loader";
import { fetchQueue } from "../../orders/order-calls";

type Data = OrderQueue & { customer: CustomerDetail };

export const loader: AdminLoader<Data> = adminLoader(async (args) => {
  const customer = await fetchCustomer(idParam(args));
  const theirs = await fetchQueue({ search: customer.phone, page: pageNumber(args.query) });
  return { ...theirs, customer };
});
