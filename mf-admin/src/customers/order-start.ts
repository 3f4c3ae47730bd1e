import type { OrderValues } from "../orders/form/order-values";
import { fetchCustomer } from "./calls";

/** What a new order starts with when its address has `?customer=`: their latest details. */
export async function orderStart(query: URLSearchParams): Promise<Partial<OrderValues>> {
  const id = query.get("customer") ?? "";
  if (!/^[1-9]\d{0,8}$/.test(id)) return {};
  const { name, phone, email, addresses } = await fetchCustomer(Number(id));
  const { address = "", thana = "", postcode = "", cityId } = addresses[0] ?? {};
  return {
    name,
    phone,
    email: email ?? "",
    address,
    thana,
    postcode,
    cityId: String(cityId ?? ""),
  };
}
