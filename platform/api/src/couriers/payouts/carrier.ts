import { courierKey } from "../../orders/courier-key";
import { COURIERS } from "../couriers";

/** Any courier, whether or not it has a descriptor. */
export interface Carrier {
  id: string;
  name: string;
}

/** Staff type a courier's name freely. */
export function carrierNamed(typed: string): Carrier {
  const id = courierKey(typed);
  return { id, name: COURIERS.find((one) => one.id === id)?.name ?? typed.trim() };
}
