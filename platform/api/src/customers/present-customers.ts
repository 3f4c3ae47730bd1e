import type { Customer, CustomerAddress } from "@poshak/admin-contracts/customers";
import { shopperPaid } from "@poshak/admin-contracts/order-balance";
import { inChunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";
import { lettersOf } from "../orders/address-letters";
import { phoneRecords } from "../orders/phone-records";
import type { Order } from "../orders/tables";
import { cityNames } from "../places/cities";
import type { CustomerRow } from "./tables";

export type KnownCustomer = Customer & { addresses: CustomerAddress[] };

type Place = Pick<Order, "address" | "thana" | "postcode" | "cityId">;

/** Customers as staff see them. What their orders say comes before what a file said. */
export async function presentCustomers(
  db: Database,
  rows: CustomerRow[],
): Promise<KnownCustomer[]> {
  const phones = rows.map(({ phone }) => phone);
  const recordOf = await phoneRecords(db, phones);
  const cityName = await cityNames(db);
  const orders = await inChunks(phones, (chunk) =>
    db
      .selectFrom("orders")
      .select(["phone", "name", "email", "address", "thana", "postcode", "cityId"])
      .select(["placedAt", "paid", "withCourier"])
      .where("phone", "in", chunk)
      .where("isTest", "=", 0)
      .orderBy("id", "desc")
      .execute(),
  );
  const byPhone = new Map(phones.map((phone): [string, typeof orders] => [phone, []]));
  for (const order of orders) byPhone.get(order.phone)?.push(order);

  return rows.map((row) => {
    const own = byPhone.get(row.phone) ?? [];
    return {
      id: row.id,
      phone: row.phone,
      name: own[0]?.name ?? row.name,
      email: own.find(({ email }) => email)?.email ?? row.email,
      orders: own.length,
      lastOrderAt: own[0]?.placedAt ?? null,
      spent: own.reduce((sum, order) => sum + shopperPaid(order), 0),
      ...recordOf(row.phone),
      addresses: addressesOf(own, row).map((one) => ({ ...one, city: cityName(one.cityId) })),
    };
  });
}

/** Spellings of one address count as one, in its latest spelling. */
function addressesOf(orders: Place[], imported: Place): Omit<CustomerAddress, "city">[] {
  const found = new Map<string, Omit<CustomerAddress, "city">>();
  for (const place of [...orders, imported].filter(({ address }) => address)) {
    const { address, thana, postcode, cityId } = place;
    const key = `${cityId} ${lettersOf(address)}`;
    const known = found.get(key) ?? { address, thana, postcode, cityId, orders: 0 };
    found.set(key, { ...known, orders: known.orders + Number(place !== imported) });
  }
  return [...found.values()];
}
