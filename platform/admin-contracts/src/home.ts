import * as z from "zod/mini";
import type { DocumentKind } from "./documents";
import { mediaLink, ownerLinkSchema } from "./owner-link";
import { NO_TEXT, ownerTextSchema } from "./owner-text";
import { rowIdSchema } from "./products";
import { endsAfterStart, scheduleShape } from "./schedule";

export const HOME_LIMITS = {
  blocks: 30,
  label: 40,
  title: 80,
  line: 200,
  text: 1000,
  products: 24,
  tiles: 12,
  ownPromises: 4,
  reviews: 6,
} as const;

export const STANDARD_PROMISES = ["delivery", "freeDelivery", "cash", "returns"] as const;
export type StandardPromise = (typeof STANDARD_PROMISES)[number];

const [label, title, line] = [
  ownerTextSchema(HOME_LIMITS.label),
  ownerTextSchema(HOME_LIMITS.title),
  ownerTextSchema(HOME_LIMITS.line),
];

const blockIdSchema = z.string().check(z.regex(/^[a-z0-9-]{1,40}$/));

const common = { id: blockIdSchema, hidden: z.boolean(), ...scheduleShape };

/** `action` is the button's label. Left empty, it is a standard one. */
const linked = { link: ownerLinkSchema, action: label };

/** With no picture and no video it shows the newest goods, and words that are left empty are made up. */
const heroSchema = z.object({
  ...common,
  kind: z.literal("hero"),
  /** Also the video's poster. */
  picture: mediaLink,
  /** Shown in place of `picture` below 768 px. */
  phonePicture: mediaLink,
  video: mediaLink,
  /** What the picture shows, for those who cannot see it. */
  alt: line,
  eyebrow: label,
  title,
  text: line,
  ...linked,
});

const sourceSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("newest") }),
  z.object({ kind: z.enum(["section", "category", "sale"]), id: rowIdSchema }),
]);
export type ProductSource = z.infer<typeof sourceSchema>;

const productsSchema = z.object({
  ...common,
  kind: z.literal("products"),
  /** Left empty, it is the name of the section or category, or a standard one. */
  title,
  source: sourceSchema,
  count: z.int().check(z.gte(1), z.lte(HOME_LIMITS.products)),
});

const categoriesSchema = z.object({
  ...common,
  kind: z.literal("categories"),
  title,
  /** With none, the fullest categories show. A tile with no picture borrows a product's. */
  tiles: z
    .array(z.object({ categoryId: rowIdSchema, picture: mediaLink }))
    .check(z.maxLength(HOME_LIMITS.tiles)),
});

/** A picture with text. */
const storySchema = z.object({
  ...common,
  kind: z.literal("story"),
  picture: mediaLink,
  alt: line,
  /** The picture's side on a wide screen. */
  side: z.enum(["left", "right"]),
  eyebrow: label,
  title,
  /** Its line breaks are kept. */
  text: ownerTextSchema(HOME_LIMITS.text),
  ...linked,
});

const promisesSchema = z.object({
  ...common,
  kind: z.literal("promises"),
  title,
  /** Worded from the settings. One that the shop does not make is left out. */
  standard: z.array(z.enum(STANDARD_PROMISES)).check(z.maxLength(STANDARD_PROMISES.length)),
  own: z.array(z.object({ title, text: line })).check(z.maxLength(HOME_LIMITS.ownPromises)),
});

/** The latest shown reviews that have words and four stars or more. */
const reviewsSchema = z.object({
  ...common,
  kind: z.literal("reviews"),
  title,
  count: z.int().check(z.gte(1), z.lte(HOME_LIMITS.reviews)),
});

const newsletterSchema = z.object({ ...common, kind: z.literal("newsletter"), title, text: line });

/** The place of one remote's filler of `home-blocks`. Hiding the block hides the filler. */
const fillerSchema = z.object({
  ...common,
  kind: z.literal("filler"),
  part: z.string().check(z.minLength(1), z.maxLength(40)),
});

/** An unfinished block may be saved. One that has nothing to show is left off the page. */
const blockSchema = z
  .discriminatedUnion("kind", [
    heroSchema,
    productsSchema,
    categoriesSchema,
    storySchema,
    promisesSchema,
    reviewsSchema,
    newsletterSchema,
    fillerSchema,
  ])
  .check(endsAfterStart);
export type Block = z.infer<typeof blockSchema>;
export type BlockKind = Block["kind"];
export type BlockOf<Kind extends BlockKind> = Extract<Block, { kind: Kind }>;

const areDistinct = (names: string[]): boolean => new Set(names).size === names.length;

/** The document `home`. With no blocks, the page is made from the goods. */
const homeSchema = z.object({
  /** For search engines and link previews. Left empty, they are made from the goods. */
  title,
  description: line,
  blocks: z.array(blockSchema).check(
    z.maxLength(HOME_LIMITS.blocks, `A page can have at most ${HOME_LIMITS.blocks} blocks`),
    z.refine(
      (blocks: Block[]) => areDistinct(blocks.map(({ id }) => id)),
      "Two blocks share an id",
    ),
    z.refine(
      (blocks: Block[]) => areDistinct(blocks.flatMap((one) => ("part" in one ? one.part : []))),
      "A team's block can stand in one place only",
    ),
  ),
});
export type Home = z.infer<typeof homeSchema>;

export const homeDocument: DocumentKind<Home> = {
  name: "home",
  schema: homeSchema,
  label: () => "Home page",
};

export const NO_HOME: Home = { title: NO_TEXT, description: NO_TEXT, blocks: [] };

/** Answers with the blocks of the page that is made from the goods, for the owner to start from. */
export const AUTOMATIC_HOME_PATH = "/api/v1/admin/home/automatic";
export const automaticHomeSchema = z.object({ blocks: z.array(blockSchema) });
