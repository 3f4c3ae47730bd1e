import * as z from "zod/mini";

export const HOME_CALL = "/api/v1/home";

/* Texts are in the language that was asked for. What a block does not have is empty. */
const titled = { id: z.string(), title: z.string() };
const linked = { link: z.string(), action: z.string() };
const pictured = { picture: z.string(), alt: z.string(), eyebrow: z.string(), text: z.string() };

export const shownBlockSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("hero"),
    ...titled,
    ...pictured,
    ...linked,
    phonePicture: z.string(),
    /** Stands beside an upright `picture` on a wide screen. */
    secondPicture: z.string(),
    /** Its pictures are products', and so are upright wherever they are kept. */
    isBorrowed: z.boolean(),
    video: z.string(),
  }),
  z.object({
    kind: z.literal("story"),
    ...titled,
    ...pictured,
    ...linked,
    side: z.enum(["left", "right"]),
  }),
  z.object({
    kind: z.literal("promises"),
    ...titled,
    /** `topic` is `own` for one that the owner wrote. */
    promises: z.array(z.object({ topic: z.string(), title: z.string(), text: z.string() })),
  }),
  z.object({
    kind: z.literal("products"),
    ...titled,
    ...linked,
    eyebrow: z.string(),
    productIds: z.array(z.int()),
  }),
  z.object({
    kind: z.literal("categories"),
    ...titled,
    tiles: z.array(
      z.object({
        name: z.string(),
        /** Set only when the tiles come from several menus. */
        menu: z.string(),
        link: z.string(),
        picture: z.string(),
      }),
    ),
  }),
  z.object({
    kind: z.literal("reviews"),
    ...titled,
    reviews: z.array(
      z.object({
        id: z.int(),
        rating: z.int(),
        text: z.string(),
        name: z.string(),
        product: z.object({ name: z.string(), link: z.string(), picture: z.string() }),
      }),
    ),
  }),
  z.object({ kind: z.literal("newsletter"), ...titled, text: z.string() }),
  z.object({ kind: z.literal("filler"), id: z.string(), part: z.string() }),
]);

const pageShape = {
  title: z.string(),
  description: z.string(),
  /** For link previews. */
  image: z.string(),
  /** The remotes whose fillers have a block, whether or not it shows now. */
  placed: z.array(z.string()),
};

/** `GET /api/v1/home`: the blocks that are due and have something to show, in order. */
export const shownHomeSchema = z.object({ ...pageShape, blocks: z.array(shownBlockSchema) });
export type ShownHome = z.infer<typeof shownHomeSchema>;

/** The shell hands blocks on as they are, so one of a kind that it does not know harms nothing. */
export const homeOutlineSchema = z.object({
  ...pageShape,
  blocks: z.array(
    z.looseObject({
      kind: z.string(),
      id: z.string(),
      title: z.optional(z.string()),
      text: z.optional(z.string()),
      video: z.optional(z.string()),
      part: z.optional(z.string()),
    }),
  ),
});
export type HomeOutline = z.infer<typeof homeOutlineSchema>;
