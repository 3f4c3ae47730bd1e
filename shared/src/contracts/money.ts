/** Money is a whole number of poisha everywhere but on the wire, where it is taka. */
export type Poisha = number;

export const POISHA_PER_TAKA = 100;

export function toPoisha(taka: number): Poisha {
  return Math.round(taka * POISHA_PER_TAKA);
}

export function toTaka(amount: Poisha): number {
  return amount / POISHA_PER_TAKA;
}
