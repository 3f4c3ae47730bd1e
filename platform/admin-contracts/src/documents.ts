import * as z from "zod/mini";

export const DOCUMENTS_PATH = "/api/v1/admin/documents";
export const DRAFT_PATH = "/api/v1/admin/draft";
export const VERSIONS_PATH = "/api/v1/admin/versions";
export const PREVIEW_PATH = "/api/v1/admin/preview";

/** A preview's view is this, or the id of a version. */
export const DRAFT_VIEW = "draft";

/** The published version is one of them. */
export const KEPT_VERSIONS = 30;

/** Something of the storefront that is drafted before it is published. */
export interface DocumentKind<Content, Input = Content> {
  name: string;
  schema: z.ZodMiniType<Content, Input>;
  /** What lists of changes call it: "Home page". */
  label(content: Content): string;
}

/** A kind of which a shop has many, each under a key. */
export interface DocumentFamily<Content, Input = Content> {
  family: string;
  key: z.ZodMiniType<string, string>;
  /** The most that a draft may hold. */
  limit: number;
  schema: z.ZodMiniType<Content, Input>;
  label(content: Content, key: string): string;
}

export function memberOf<Content, Input>(
  { family, schema, label }: DocumentFamily<Content, Input>,
  key: string,
): DocumentKind<Content, Input> {
  return { name: `${family}/${key}`, schema, label: (content) => label(content, key) };
}

/** A hash of what was read. A change names it, and is refused if it is no longer true. */
const revisionSchema = z.string().check(z.minLength(1), z.maxLength(64));
export const seenSchema = z.object({ revision: revisionSchema });

/** The revision of a document that has not been written. */
export const UNWRITTEN = "none";

export interface Drafted<Content> {
  /** Null until it is written, and once it is removed. */
  content: Content | null;
  revision: string;
}

export function draftedSchema<Content>(
  content: z.ZodMiniType<Content>,
): z.ZodMiniType<Drafted<Content>> {
  return z.object({ content: z.nullable(content), revision: revisionSchema });
}

const changeSchema = z.object({
  name: z.string(),
  label: z.string(),
  kind: z.enum(["added", "changed", "removed"]),
});
export type DocumentChange = z.infer<typeof changeSchema>;

export const draftSchema = z.object({
  /** Of the whole draft. */
  revision: revisionSchema,
  /** How it differs from the published shop. */
  changes: z.array(changeSchema),
});
export type Draft = z.infer<typeof draftSchema>;

/** Without a name, every change is discarded. */
export const discardSchema = z.extend(seenSchema, {
  name: z.optional(z.string().check(z.maxLength(200))),
});

export const versionSchema = z.object({
  id: z.int(),
  revision: revisionSchema,
  /** Both are null for the shop as it was before anything was published. */
  at: z.nullable(z.number()),
  by: z.nullable(z.string()),
  /** How it differs from the version before it. */
  changes: z.array(changeSchema),
  restoredFrom: z.nullable(z.int()),
});
export type Version = z.infer<typeof versionSchema>;
