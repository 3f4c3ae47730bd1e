// Holds no state, so the shell's inline script reads storage with it too.

/** Logging out erases every key that starts with this. */
export const PERSONAL_PREFIX = "personal:";

/** Starts the keys of one remote's personal stores. A remote's name has no `/`. */
export const personalPrefix = (part: string): string => `${PERSONAL_PREFIX}@${part}/`;

/** Where `sessionStorage` keeps, for this tab, what `localStorage` refused. */
export const spareKey = (key: string): string => `unsaved:${key}`;

export function readText(key: string): string | null {
  return (
    attempt(() => window.sessionStorage.getItem(spareKey(key)), null) ??
    attempt(() => window.localStorage.getItem(key), null)
  );
}

/** Text that is not JSON is given as it is. */
export function parseText(text: string | null): unknown {
  return attempt(() => JSON.parse(text ?? "null"), text);
}

/** Storage that is missing, blocked or full throws. */
export function attempt<Result>(work: () => Result, fallback: Result): Result {
  try {
    return work();
  } catch {
    return fallback;
  }
}

export function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
