/** Far longer than a change to storage takes to reach another tab. */
const HOLD_MS = 10_000;

/**
 * Of the tabs that call this with one name at about the same time, only the first does the work.
 * Storage cannot decide that, since each tab reads a copy of its own.
 */
export function inOneTab(name: string, work: () => void): void {
  // Plain HTTP has no locks, and a browser that blocks storage refuses them.
  if (!navigator.locks) {
    work();
    return;
  }
  navigator.locks
    .request(name, { ifAvailable: true }, async (lock) => {
      if (!lock) return;
      work();
      await new Promise((resolve) => setTimeout(resolve, HOLD_MS));
    })
    .catch(work);
}
