const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const FOLLOWED_FOR = 60 * DAY;

/** Most parcels arrive within three days, so the questions thin out after that. */
function pauseAt(age: number): number {
  if (age < 3 * DAY) return 30 * MINUTE;
  return age < 14 * DAY ? 3 * HOUR : DAY;
}

/** When to ask next about a consignment that has been followed since `startedAt`, if ever. */
export function nextQuestion(startedAt: number, now: number): number | null {
  const age = now - startedAt;
  return age < FOLLOWED_FOR ? now + pauseAt(age) : null;
}
