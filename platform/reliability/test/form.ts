import fc from "fast-check";

export const IS_LONG = Boolean(process.env.LONG);
export const ON_POSTGRES = Boolean(process.env.TEST_DATABASE_URL);
export const PATIENT = { timeout: IS_LONG ? 1_800_000 : 240_000 };
export const SOON = { timeout: 90_000, interval: 25 };

/** The same numbers at every run, unless `SEED` is changed. */
export function seeded(count: number, min: number, max: number) {
  const seed = Number(process.env.SEED ?? 1);
  return fc.sample(fc.noBias(fc.integer({ min, max })), { seed, numRuns: count });
}
