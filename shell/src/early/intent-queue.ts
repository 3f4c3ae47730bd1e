import { attempt, PERSONAL_PREFIX, parseText, succeeds } from "poshak/internal/storage/stored-text";
import type { EarlyAction } from "poshak/shared/page/early";

/** A key each, so that no tab ever writes over another's. */
const PREFIX = `${PERSONAL_PREFIX}intent:`;
export const INTENT_LIFE_MS = 3_600_000;

export interface StoredIntent {
  id: string;
  at: number;
  /** The remote that recorded it, or the shell. */
  part: string;
  name: string;
  data: Record<string, unknown>;
  shows: EarlyAction["shows"];
}

/** Oldest first. Erases those that have expired or make no sense. */
export function pendingIntents(): StoredIntent[] {
  const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  return keys
    .flatMap((key) => {
      const intent: StoredIntent = Object(parseText(localStorage.getItem(key)));
      const isWhole = key === PREFIX + intent.id && [intent.data, intent.shows].every(isObject);
      if (isWhole && Math.abs(Date.now() - intent.at) < INTENT_LIFE_MS) return [intent];
      localStorage.removeItem(key);
      return [];
    })
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

/** False when storage will not keep it. */
export function storeIntent(intent: Omit<StoredIntent, "id" | "at">): boolean {
  const id = `intent-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
  const at = Math.max(Date.now(), ...pendingIntents().map((earlier) => earlier.at + 1));
  return succeeds(() => localStorage.setItem(PREFIX + id, JSON.stringify({ ...intent, id, at })));
}

export function removeIntent({ id }: StoredIntent): void {
  localStorage.removeItem(PREFIX + id);
}

function isObject(value: unknown): boolean {
  return Object(value) === value;
}
