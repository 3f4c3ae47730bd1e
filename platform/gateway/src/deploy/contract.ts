import { manifestSchema, partNameSchema } from "poshak/shared/contracts/release";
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

/** With no candidates, a preview shows the live shop, where its holder places test orders. */
export const previewRequestSchema = z.object({ releases: candidatesSchema });

export const deployRequestSchema = z
  .strictObject({
    releases: candidatesSchema.check(z.minLength(1, "Name at least one release")),
    canaryPercent: z.optional(z.int().check(z.gte(1), z.lte(100))),
  })
  .check(
    z.refine(
      ({ releases, canaryPercent }) => canaryPercent === undefined || releases.length === 1,
      "A canary is one release of one part",
    ),
  );

export const partRequestSchema = z.object({ part: partNameSchema });
export const tokenNameSchema = z.object({ name: partNameSchema });
export const tokenRequestSchema = z.extend(tokenNameSchema, { part: partNameSchema });

export const previewSchema = z.object({ url: z.string(), expiresAt: z.number() });
export const issuedTokenSchema = z.object({ token: z.string() });

const eventSchema = z.extend(releaseIdSchema, { action: z.string() });
export type ReleaseEvent = z.infer<typeof eventSchema>;
export const changeSchema = z.object({ events: z.array(eventSchema) });

const healthSchema = z.object({
  release: z.string(),
  pageViews: z.number(),
  /** The commonest first. */
  errors: z.array(
    z.object({ source: z.string(), message: z.string(), count: z.number(), lastAt: z.number() }),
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
      canary: z.nullable(z.extend(healthSchema, { percent: z.number() })),
      previous: z.nullable(z.string()),
    }),
  ),
  /** The newest first. */
  history: z.array(z.extend(eventSchema, { actor: z.string(), at: z.number() })),
  tokens: z.array(z.object({ name: z.string(), part: z.string(), createdAt: z.number() })),
});
export type Status = z.infer<typeof statusSchema>;
