import type { Customer } from "@poshak/admin-contracts/customers";

export function nameOf({ name, phone }: Customer): string {
  return name || phone;
}

/** Of the orders that reached a door. It is rounded down, so that 100% means none was refused. */
export function shareDelivered({ delivered, refused }: Customer): string {
  const ended = delivered + refused;
  return ended === 0 ? "None yet" : `${Math.floor((100 * delivered) / ended)}%`;
}
