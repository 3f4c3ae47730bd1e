import { test } from "@playwright/test";

/** Skips the journey, with this reason, unless the shop has what it needs. */
export function need<Value>(value: Value | undefined | false, reason: string): Value {
  test.skip(value === undefined || value === false, reason);
  return value as Value;
}
