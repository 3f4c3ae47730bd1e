import type { Database } from "./tables";

/** What can happen in one subject and matter to a higher one. Each subject adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: the kernel itself announces nothing.
export interface Facts {}

/** Listeners run in the announcer's transaction, so one that throws undoes what happened. */
export type Listeners = {
  [Name in keyof Facts]: ((trx: Database, fact: Facts[Name]) => Promise<void>)[];
};

export type Announce = <Name extends keyof Facts>(
  trx: Database,
  name: Name,
  fact: Facts[Name],
) => Promise<void>;

export function announcingTo(listeners: Listeners): Announce {
  return async (trx, name, fact) => {
    for (const listener of listeners[name]) await listener(trx, fact);
  };
}
