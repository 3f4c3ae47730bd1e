import * as z from "zod/mini";
import type { CourierDescriptor, CourierSettings } from "./descriptor";
import { pathao } from "./pathao/descriptor";
import { steadfast } from "./steadfast/descriptor";

/** Every courier, in the order that the back office offers them. */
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

const ownSettings: CourierSettings = Object.assign({}, ...COURIERS.map(({ settings }) => settings));

export const courierSettings = {
  ...ownSettings,
  /** A booking may take four calls, and all must end within an errand's claim. */
  COURIER_TIMEOUT_MS: z._default(
    z.coerce.number().check(z.int(), z.gte(100), z.lte(25_000)),
    15_000,
  ),
};
