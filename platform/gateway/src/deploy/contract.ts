import { NEEDS_LIMITS, settingValueSchema } from "poshak/internal/federation/needs";
import { manifestSchema, partNameSchema } from "poshak/internal/federation/release";
import * as z from "zod/mini";

/** What the release commands and the gateway say to each other, under this path. */
export const DEPLOY_API_PATH = "/releases";
export const ARCHIVE_TYPE = "application/gzip";
/** Packed or unpacked. */
export const MAX_BUILD_BYTES = 30_000_000;

export const releaseIdSchema = z.object({
  part: partNameSchema,
  release: manifestSchema.shape.release,
});

const candidatesSchema = z.array(releaseIdSchema).check(
  z.maxLength(20, "Name at most 20 releases"),
  z.refine(
    (ids) => new Set(ids.map(({ part }) => part)).size === ids.length,
    "Name each part once",
  ),
);

/** By name. Null returns to the default. */
const valuesSchema = z
  .record(z.string(), z.nullable(z.string()))
  .check(
    z.refine(
      (values) => Object.keys(values).length <= NEEDS_LIMITS.settings,
      `Name at most ${NEEDS_LIMITS.settings} settings`,
    ),
  );

/** A preview's values travel in its cookie. */
const MAX_PREVIEW_VALUE_BYTES = 2000;

/** With no candidates, a preview shows the live shop, where its holder places test orders. */
export const previewRequestSchema = z
  .object({ releases: candidatesSchema, values: z.optional(valuesSchema) })
  .check(
    z.refine(
      ({ values = {} }) => Buffer.byteLength(JSON.stringify(values)) <= MAX_PREVIEW_VALUE_BYTES,
      `A preview can carry ${MAX_PREVIEW_VALUE_BYTES} bytes of settings`,
    ),
  );

/** For each release, the latest. */
export const VISITORS_KEPT = 500;
export const DEFAULT_STEP = { stepMinutes: 10, stepVisitors: 50 };

/** What a canary must have had at one share before it takes the next. */
export const autoPromoteSchema = z.strictObject({
  stepMinutes: z._default(z.number().check(z.gte(0), z.lte(7 * 24 * 60)), DEFAULT_STEP.stepMinutes),
  // Well within those kept.
  stepVisitors: z._default(
    z.int().check(z.gte(1), z.lte(VISITORS_KEPT / 2)),
    DEFAULT_STEP.stepVisitors,
  ),
});
export type AutoPromote = z.infer<typeof autoPromoteSchema>;

export const deployRequestSchema = z
  .strictObject({
    releases: candidatesSchema.check(z.minLength(1, "Name at least one release")),
    canaryPercent: z.optional(z.int().check(z.gte(1), z.lte(100))),
    autoPromote: z.optional(autoPromoteSchema),
    values: z.optional(valuesSchema),
  })
  .check(
    z.refine(
      ({ releases, canaryPercent }) => canaryPercent === undefined || releases.length === 1,
      "A canary is one release of one part",
    ),
    z.refine(
      ({ autoPromote, canaryPercent }) => !autoPromote || canaryPercent !== undefined,
      "Only a canary can promote itself",
    ),
  );

const commitSchema = z
  .string()
  .check(z.regex(/^[\w.+/-]{1,64}$/, "A commit has 1 to 64 letters, digits or signs (_ . + / -)"));
const MAX_MESSAGE_LENGTH = 500;

/** What a team says of a release. Each given field replaces what was said before. */
export const noteSchema = z.object({
  commit: z.optional(commitSchema),
  message: z.optional(
    z
      .string()
      .check(
        z.maxLength(MAX_MESSAGE_LENGTH, `A message may have ${MAX_MESSAGE_LENGTH} characters`),
      ),
  ),
});
export type Note = z.infer<typeof noteSchema>;
export const noteRequestSchema = z.extend(releaseIdSchema, noteSchema.shape);
/** The commit counts only if the release has none, since a later checkout did not build it. */
export const uploadQuerySchema = z.pick(noteSchema, { commit: true });
const noted = { commit: z.optional(z.string()), message: z.optional(z.string()) };

export const removalRequestSchema = z.object({
  parts: z
    .array(partNameSchema)
    .check(z.minLength(1, "Name at least one remote"), z.maxLength(20, "Name at most 20 remotes")),
});
export const partRequestSchema = z.object({ part: partNameSchema });
export const tokenNameSchema = z.object({ name: partNameSchema });
export const tokenRequestSchema = z.extend(tokenNameSchema, { part: partNameSchema });

export const settingsRequestSchema = z.strictObject({ values: valuesSchema });

const openedOriginSchema = z.object({ part: z.string(), kind: z.string(), origin: z.string() });
export type OpenedOrigin = z.infer<typeof openedOriginSchema>;
/** The outside origins that a change lets a remote reach, and that it could not reach before. */
const opened = z._default(z.array(openedOriginSchema), []);
/** What the gate let through, though somebody may not have meant it. Each says what to do. */
const warnings = z._default(z.array(z.string()), []);

export const partSettingsSchema = z.object({
  settings: z.array(
    z.object({
      name: z.string(),
      value: settingValueSchema,
      /** Null when no release at hand declares the setting. */
      default: z.nullable(settingValueSchema),
      /** `unused` is a value that the shop keeps for another release. */
      source: z.enum(["default", "shop", "environment", "unused"]),
    }),
  ),
  opened,
  warnings,
});
export type PartSettings = z.infer<typeof partSettingsSchema>;

export const previewSchema = z.object({ url: z.string(), expiresAt: z.number(), opened, warnings });
export const issuedTokenSchema = z.object({ token: z.string() });

const eventSchema = z.extend(releaseIdSchema, {
  action: z.string(),
  /** Why the shop did this by itself. */
  reason: z.optional(z.string()),
});
export type ReleaseEvent = z.infer<typeof eventSchema>;
export const changeSchema = z.object({ events: z.array(eventSchema), opened, warnings });
export type Applied = z.infer<typeof changeSchema>;

export const healthSchema = z.object({
  release: z.string(),
  ...noted,
  pageViews: z.number(),
  /** The commonest first. */
  errors: z.array(
    z.object({
      source: z.string(),
      message: z.string(),
      count: z.number(),
      lastAt: z.number(),
      /** Such as `src/cart/line.tsx:12:5`, or a place in a built file if no source map has it. */
      location: z.optional(z.string()),
    }),
  ),
});
export type ReleaseHealth = z.infer<typeof healthSchema>;

/** Times are epoch milliseconds. */
export const statusSchema = z.object({
  parts: z.array(
    z.object({
      name: z.string(),
      /** Null for a new remote that is so far only a canary. */
      live: z.nullable(healthSchema),
      canary: z.nullable(
        z.extend(healthSchema, {
          percent: z.number(),
          autoPromote: z.optional(z.object({ stepMinutes: z.number(), stepVisitors: z.number() })),
        }),
      ),
      previous: z.nullable(z.string()),
    }),
  ),
  removed: z._default(z.array(releaseIdSchema), []),
  /** The newest first. */
  history: z.array(z.extend(eventSchema, { ...noted, actor: z.string(), at: z.number() })),
  tokens: z.array(z.object({ name: z.string(), part: z.string(), createdAt: z.number() })),
});
export type Status = z.infer<typeof statusSchema>;

/** One part's releases that can be deployed by their ids, the latest upload first. */
export const keptSchema = z.object({
  releases: z.array(
    z.extend(releaseIdSchema, {
      ...noted,
      /** `earlier` is within reach of rollbacks. A `spare` one is deleted after 14 days unused. */
      state: z.enum(["live", "canary", "removed", "earlier", "spare"]),
      uploadedAt: z.number(),
      pageViews: z.number(),
    }),
  ),
});
export type Kept = z.infer<typeof keptSchema>;
