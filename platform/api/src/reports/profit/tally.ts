import { type Tally, tallySchema } from "@poshak/admin-contracts/reports";

const FIELDS = Object.keys(tallySchema.shape) as (keyof Tally)[];
const EMPTY = Object.fromEntries(FIELDS.map((field) => [field, 0])) as Tally;

export function emptyTally(): Tally {
  return { ...EMPTY };
}

export function addTo(tally: Tally, more: Partial<Tally>, sign: 1 | -1 = 1): Tally {
  for (const field of FIELDS) {
    const amount = more[field];
    if (amount) tally[field] += sign * amount;
  }
  return tally;
}

export function sumOf(parts: Iterable<Partial<Tally>>): Tally {
  const sum = emptyTally();
  for (const part of parts) addTo(sum, part);
  return sum;
}

export function isEmpty(tally: Tally): boolean {
  return FIELDS.every((field) => tally[field] === 0);
}
