import * as z from "zod/mini";

export const HOME_SOURCES_PATH = "/api/v1/admin/home/sources";

const source = { id: z.int(), name: z.string(), hasProducts: z.boolean() };

/** What the home page's blocks can draw on, and which of it has anything to show. */
export const homeSourcesSchema = z.object({
  /** With no blocks, shoppers get the demo's page, and not one made from the goods. */
  isDemo: z.boolean(),
  hasProducts: z.boolean(),
  hasReviews: z.boolean(),
  section: z.array(z.object(source)),
  category: z.array(z.object(source)),
  sale: z.array(z.object({ ...source, startsAt: z.number(), endsAt: z.number() })),
  /** The standard promises that the shop makes. */
  promises: z.array(z.string()),
  /** The live remotes that fill `home-blocks`. */
  fillers: z.array(z.string()),
});
export type HomeSources = z.infer<typeof homeSourcesSchema>;
