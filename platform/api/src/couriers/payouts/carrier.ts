import { COURIERS } from "../couriers";

/** Any courier, whether or not it has a descriptor. */
export interface Carrier {
  id: string;
  name: string;
}

/** Staff type a courier's name freely. */
export function carrierNamed(typed: string): Carrier {
  const name = typed.trim();
  const id = name.toLowerCase();
  const known = COURIERS.find((one) => one.id === id || one.name.toLowerCase() === id);
  return { id: known?.id ?? id, name: known?.name ?? name };
}
