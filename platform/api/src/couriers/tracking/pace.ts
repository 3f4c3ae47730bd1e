export const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** For each courier, among all instances. The lowest limit that one states is 1,000. */
export const QUESTIONS_PER_MINUTE = 60;
/** The least pause for a number that the courier does not know, which it may count as a wrong key. */
export const IF_UNKNOWN: number = 6 * HOUR;
export const IF_FAILED: number = 10 * MINUTE;
const FOLLOWED_FOR = 60 * DAY;

/** Most parcels arrive within three days, so the questions thin out after that. */
function pauseAt(age: number): number {
  if (age < 3 * DAY) return 30 * MINUTE;
  return age < 14 * DAY ? 3 * HOUR : DAY;
}

/** When to ask next about a consignment that has been followed since `startedAt`, if ever. */
export function nextQuestion(startedAt: number, now: number, leastPause = 0): number | null {
  const age = now - startedAt;
  return age < FOLLOWED_FOR ? now + Math.max(pauseAt(age), leastPause) : null;
}
