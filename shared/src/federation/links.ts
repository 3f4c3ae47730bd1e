import * as z from "zod/mini";

export const LINKS_FILE = "links.json";
const MAX_PATHS = 100;

/** Static segments, `:name` segments and an optional final `*`. */
export const patternSchema = z.string().check(
  z.regex(/^\/([\w.-]+\/|:\w+\/)*([\w.-]+|:\w+|\*)?$/, {
    error: "must be a path such as /cart or /payment/:id, with no query",
  }),
);

const pathsSchema = z._default(
  z
    .array(patternSchema, "must be a list")
    .check(z.maxLength(MAX_PATHS, `may list ${MAX_PATHS} paths`)),
  [],
);

const redirectsSchema = z
  .record(patternSchema, patternSchema, 'must map path to path, as in { "/cart": "/bag" }')
  .check(
    z.refine((all) => Object.keys(all).length <= MAX_PATHS, `may hold ${MAX_PATHS} redirects`),
    z.superRefine((all, context) => {
      for (const [from, to] of Object.entries(all)) {
        const message = redirectFault(from, to);
        if (message) context.addIssue({ code: "custom", path: [from], message });
      }
    }),
  );

/** What a part declares in `links.json`. */
export const linksSchema = z.strictObject(
  {
    /** Other parts' pages that it links to. The gate lets none of them go. */
    required: pathsSchema,
    /** Those that it can do without, whose loss is only a warning. */
    optional: pathsSchema,
    /** The pages that a purchase passes through, which are required too. */
    purchase: pathsSchema,
    /** The new path of each page that has moved, by its old one. */
    redirects: z._default(redirectsSchema, {}),
  },
  "must be an object with no keys but required, optional, purchase and redirects",
);
export type Links = z.infer<typeof linksSchema>;

function redirectFault(from: string, to: string): string | undefined {
  if (from === to) return "leads to itself";
  const given = from.split("/");
  const unknown = to.split("/").find((one) => /^[:*]/.test(one) && !given.includes(one));
  return unknown && `has no ${unknown} to put into ${to}`;
}
