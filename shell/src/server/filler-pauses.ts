const MISSES_IN_A_ROW = 3;
const PAUSE_MS = 10_000;

/** By filler and release, since one worker may hold two releases of a part. */
const records = new Map<string, { misses: number; lastAt: number }>();

/** A filler that keeps running out of time is left out for a while, so that it slows no page. */
export function isPaused(key: string): boolean {
  const record = records.get(key);
  if (!record || record.misses < MISSES_IN_A_ROW) return false;
  if (performance.now() < record.lastAt + PAUSE_MS) return true;
  // One page tries it again.
  record.lastAt = performance.now();
  return false;
}

export function notePunctuality(key: string, isLate: boolean): void {
  const misses = (records.get(key)?.misses ?? 0) + 1;
  if (isLate) records.set(key, { misses, lastAt: performance.now() });
  else records.delete(key);
}
