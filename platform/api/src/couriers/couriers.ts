import type { CourierDescriptor } from "./descriptor";
import { pathao } from "./pathao/descriptor";
import { steadfast } from "./steadfast/descriptor";

/** Every courier that has an upload sheet, in the order that the back office offers them. */
export const COURIERS: CourierDescriptor[] = [steadfast, pathao];

export const COURIER_IDS: string[] = COURIERS.map(({ id }) => id);

/** Throws for an id that is not in `COURIER_IDS`. */
export function courierById(id: string): CourierDescriptor {
  const courier = COURIERS.find((one) => one.id === id);
  if (!courier) throw new Error(`There is no courier "${id}".`);
  return courier;
}

/** Where a courier posts its news. */
export const webhookPath = (id: string): string => `/api/v1/couriers/${id}/webhook`;
