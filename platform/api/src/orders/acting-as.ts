import type { ApiContext } from "../kernel/context";
import type { Announce } from "../kernel/facts";

export const SHOPPER = "Shopper";

/** Who makes a change to an order, when, and how the rest of the shop hears of it. */
export interface By {
  /** A staff member's e-mail address, or a name such as "Shopper" or a payment provider's. */
  actor: string;
  at: number;
  announce: Announce;
  /** Nobody is told of the change. */
  quietly?: boolean;
}

/** Enough for a line of history, which announces nothing. */
export type Author = Pick<By, "actor" | "at">;

export function actingAs({ now, announce }: ApiContext, actor: string): By {
  return { actor, at: now(), announce };
}
