import * as z from "zod/mini";

export const REDIRECTS_API = "/api/v1/admin/redirects";
export const MISSING_PAGES_API = "/api/v1/admin/missing-pages";
export const DEAD_LINKS_API = "/api/v1/admin/dead-links";
export const REDIRECTS_PER_PAGE = 20;

export const REDIRECT_LIMITS = {
  /** As typed. Percent-encoded Bangla takes nine characters to a letter. */
  typed: 2_000,
  /** Of an old address, once it is decoded. */
  letters: 500,
  fileMegabytes: 4,
  fileRows: 20_000,
  redirects: 100_000,
} as const;

const address = z
  .string()
  .check(
    z.trim(),
    z.minLength(1, "Enter an address"),
    z.maxLength(REDIRECT_LIMITS.typed, "This address is too long"),
  );

/** Each is a path or a whole URL. */
export const redirectInputSchema = z.object({ from: address, to: address });
export type RedirectInput = z.infer<typeof redirectInputSchema>;

const redirectSchema = z.object({
  id: z.int(),
  from: z.string(),
  to: z.string(),
  /** Where a visitor ends up, if `to` is sent on in its turn. */
  endsAt: z.optional(z.string()),
  /** Why it does not bring a visitor to a page just now. */
  fault: z.optional(z.string()),
});
export type Redirect = z.infer<typeof redirectSchema>;

export const redirectsSchema = z.object({
  items: z.array(redirectSchema),
  total: z.int(),
  /** The products whose address in an old shop is known from an import. */
  importedProducts: z.int(),
});
export type Redirects = z.infer<typeof redirectsSchema>;

export const redirectReportSchema = z.object({
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  skipped: z.int(),
  warnings: z.array(z.object({ row: z.number(), message: z.string() })),
});
export type RedirectReport = z.infer<typeof redirectReportSchema>;

const missingPageSchema = z.object({
  id: z.int(),
  path: z.string(),
  visits: z.int(),
  lastAt: z.number(),
  /** The page that the address most likely meant. */
  suggestion: z.optional(z.object({ name: z.string(), path: z.string() })),
});
export type MissingPage = z.infer<typeof missingPageSchema>;

export const missingPagesSchema = z.object({ items: z.array(missingPageSchema) });

/** `place` is the label of the published document that has the link. */
export const deadLinksSchema = z.array(z.object({ place: z.string(), link: z.string() }));
export type DeadLinks = z.infer<typeof deadLinksSchema>;
