declare const unit: unique symbol;

/**
 * Money is a whole number of poisha everywhere but on the wire and in forms, where it is taka. The
 * compiler refuses one where the other belongs. A plain number, such as a sum, passes for either.
 */
export type Poisha = number & { readonly [unit]?: "poisha" };
export type Taka = number & { readonly [unit]?: "taka" };

export const POISHA_PER_TAKA = 100;

export function toPoisha(taka: Taka): Poisha {
  return Math.round(taka * POISHA_PER_TAKA);
}

export function toTaka(amount: Poisha): Taka {
  return amount / POISHA_PER_TAKA;
}

/** Rounds down. */
export function wholeTaka(amount: Poisha): Poisha {
  return Math.floor(amount / POISHA_PER_TAKA) * POISHA_PER_TAKA;
}
