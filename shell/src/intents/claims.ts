import { createStore, update } from "idb-keyval";
import { INTENT_LIFE_MS } from "../early/intent-queue";

/** A tab that closes or crashes stops renewing its claim, and another may then take it. */
const LEASE_MS = 2000;

export type Claim = "mine" | "taken" | "done";
type Claims = Record<string, { until: number; done?: boolean }>;

/**
 * Tabs agree through IndexedDB on who applies an intent. Web Locks need HTTPS, and one tab sees
 * another's writes to `localStorage` late. Without IndexedDB, every claim is granted.
 */
export async function claim(id: string): Promise<Claim> {
  let outcome: Claim = "mine";
  await change((claims) => {
    const known = claims[id];
    if (known) outcome = known.done ? "done" : "taken";
    else claims[id] = { until: Date.now() + LEASE_MS };
  });
  return outcome;
}

/** Keeps a claim while the work runs. Then marks it done, or gives it up if the work failed. */
export async function underClaim(id: string, work: () => Promise<void>): Promise<void> {
  const extend = (ms: number, done = false): Promise<void> =>
    change((claims) => {
      claims[id] = { until: Date.now() + ms, done };
    });
  const renewal = setInterval(() => extend(LEASE_MS), LEASE_MS / 4);
  try {
    await work().finally(() => clearInterval(renewal));
  } catch (error) {
    await extend(0);
    throw error;
  }
  await extend(INTENT_LIFE_MS, true);
}

let store: ReturnType<typeof createStore> | undefined;

/** In one transaction, which also forgets the claims that have lapsed. */
async function change(edit: (claims: Claims) => void): Promise<void> {
  const edited = (stored: Claims = {}): Claims => {
    const current = Object.entries(stored).filter(([, { until }]) => until > Date.now());
    const claims = Object.fromEntries(current);
    edit(claims);
    return claims;
  };
  try {
    store ??= createStore("poshak-intents", "claims");
    await update("claims", edited, store);
  } catch {
    // Applying an intent twice does no harm, so this costs at most a repeated toast or request.
  }
}
