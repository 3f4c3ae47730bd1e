const MINUTE = 60_000;
const LONGEST_WAIT_MS = 60 * MINUTE;
const MAX_ERROR_LENGTH = 300;

/** 1, 2, 4… minutes, and then an hour. */
export function waitAfter(tries: number): number {
  return Math.min(MINUTE * 2 ** (tries - 1), LONGEST_WAIT_MS);
}

/** Why a try failed, as one short line. */
export function reasonOf(failure: unknown): string {
  const reason = failure instanceof Error ? failure.message : String(failure);
  return reason.replace(/\p{Cc}+/gu, " ").slice(0, MAX_ERROR_LENGTH);
}

export const TOO_OLD = "It was too old by the time it could be sent.";
