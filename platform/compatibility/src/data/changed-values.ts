import { isDeepStrictEqual } from "node:util";
import type { Answers } from "./recording";

/** A value that has changed. `now` is absent if the value is. */
export interface Change {
  question: string;
  at: string;
  was: unknown;
  now?: unknown;
}

/** An entry of `corrections.json`: values that the release got wrong, and why they are wrong. */
export interface Correction {
  reason: string;
  changes: Change[];
}

/**
 * Each recorded value that today's answers lack, and each correction that they do not show, as a
 * line with the change in the form that `corrections.json` takes.
 */
export function changedValues(
  recorded: Answers,
  today: Answers,
  corrections: Correction[] = [],
): string[] {
  if (corrections.some(({ reason }) => !reason?.trim())) {
    throw new Error("Every correction needs a reason.");
  }
  const found = Object.entries(recorded).flatMap(([question, answer]) =>
    differences(answer, today[question], "").map((change) => ({ question, ...change })),
  );
  const listed = corrections
    .flatMap(({ changes }) => changes)
    .filter(({ question }) => question in recorded);
  return [
    ...without(found, listed).map((change) => `Changed: ${JSON.stringify(change)}`),
    ...without(listed, found).map((change) => `Not corrected: ${JSON.stringify(change)}`),
  ];
}

/** An object may gain fields, and a list of plain values may gain values. Rows may not be added. */
function differences(was: unknown, now: unknown, at: string): Omit<Change, "question">[] {
  const changed = [{ at, was, ...(now !== undefined && { now }) }];
  if (!isNested(was)) return was === now ? [] : changed;
  if (!isNested(now) || Array.isArray(was) !== Array.isArray(now)) return changed;
  if (!Array.isArray(was) || !Array.isArray(now)) {
    return Object.entries(was).flatMap(([field, value]) =>
      differences(value, now[field], at ? `${at}.${field}` : field),
    );
  }
  if (![...was, ...now].some(isNested)) return isWithin(was, now) ? [] : changed;
  return [
    ...differences(was.length, now.length, `${at}.length`),
    ...was.slice(0, now.length).flatMap((row, n) => differences(row, now[n], `${at}[${n}]`)),
  ];
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Whether `whole` has all of `part`, in that order. */
function isWithin(part: unknown[], whole: unknown[]): boolean {
  let next = 0;
  for (const value of whole) if (value === part[next]) next += 1;
  return next === part.length;
}

function without(changes: Change[], others: Change[]): Change[] {
  return changes.filter((change) => !others.some((other) => isDeepStrictEqual(change, other)));
}
