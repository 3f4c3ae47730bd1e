const PHRASES = new Map([
  ["install", "Came with Poshak"],
  ["deploy", "Deployed"],
  ["promote", "Promoted"],
  ["rollback", "Rolled back to this release"],
  ["end canary", "Canary ended"],
  ["fall back", "Fell back from a failing release"],
  ["fall-back refused", "Could not fall back"],
  ["withdraw", "Withdrawn from the shop"],
  ["remove", "Removed from the shop"],
  ["restore", "Brought back"],
]);

/** Others read well as they are, such as `canary 10%` and `set colour=red`. */
export function describeAction(action: string): string {
  return PHRASES.get(action) ?? action.charAt(0).toUpperCase() + action.slice(1);
}
