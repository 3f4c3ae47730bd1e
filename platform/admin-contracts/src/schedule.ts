import * as z from "zod/mini";

const time = z.int().check(z.gte(Date.UTC(2000, 0)), z.lte(Date.UTC(2200, 0), "Check the year"));

/** Epoch milliseconds. It shows from `startsAt` until just before `endsAt`; null sets no limit. */
export const scheduleShape = { startsAt: z.nullable(time), endsAt: z.nullable(time) };

export interface Schedule {
  startsAt: number | null;
  endsAt: number | null;
}

export const endsAfterStart: z.core.$ZodCheck<Schedule> = z.refine(
  ({ startsAt, endsAt }: Schedule) => startsAt === null || endsAt === null || endsAt > startsAt,
  { path: ["endsAt"], message: "It must end after it starts" },
);

export function isDue({ startsAt, endsAt }: Schedule, now: number): boolean {
  return (startsAt ?? now) <= now && (endsAt === null || now < endsAt);
}
