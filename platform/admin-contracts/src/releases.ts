import * as z from "zod/mini";

export const RELEASES_PATH = "/api/v1/admin/releases";

const releaseSchema = z.object({
  release: z.string(),
  commit: z.optional(z.string()),
  message: z.optional(z.string()),
});
export type NotedRelease = z.infer<typeof releaseSchema>;

const errorSchema = z.object({
  /** `server` or `browser`. */
  source: z.string(),
  message: z.string(),
  /** The team's file, line and column. */
  location: z.optional(z.string()),
  count: z.number(),
  lastAt: z.number(),
});

const servingSchema = z.extend(releaseSchema, {
  pageViews: z.number(),
  /** The commonest first. */
  errors: z.array(errorSchema),
});
export type ServingRelease = z.infer<typeof servingSchema>;

const eventSchema = z.extend(releaseSchema, {
  action: z.string(),
  /** Why the shop did this by itself. */
  reason: z.optional(z.string()),
  actor: z.string(),
  at: z.number(),
});
export type ReleaseEvent = z.infer<typeof eventSchema>;

const partSchema = z.object({
  name: z.string(),
  /** A change sends this back, and is refused if the part has changed since. */
  state: z.string(),
  /** Null for a removed remote, and for a new one that is so far only a canary. */
  live: z.nullable(servingSchema),
  canary: z.nullable(z.extend(servingSchema, { percent: z.number(), promotesItself: z.boolean() })),
  /** What rolling back would do, and the routes that would go with it. */
  rollback: z.nullable(
    z.extend(releaseSchema, { action: z.string(), lostRoutes: z.array(z.string()) }),
  ),
  /** The newest first. */
  history: z.array(eventSchema),
});
export type PartReleases = z.infer<typeof partSchema>;

export const releasesSchema = z.object({ parts: z.array(partSchema) });

const shortText = z.string().check(z.minLength(1), z.maxLength(40));
export const partParamsSchema = z.object({ part: shortText });
export const releaseChangeSchema = z.object({ state: shortText });

export const releaseOutcomeSchema = z.object({
  events: z.array(z.object({ release: z.string(), action: z.string() })),
  /** What the gate let through, but would have somebody know. */
  warnings: z.array(z.string()),
});
export type ReleaseOutcome = z.infer<typeof releaseOutcomeSchema>;
