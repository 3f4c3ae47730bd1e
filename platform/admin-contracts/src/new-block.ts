import { type BlockKind, type BlockOf, STANDARD_PROMISES } from "./home";
import { NO_TEXT } from "./owner-text";

type Fields<Kind extends BlockKind> = Omit<
  BlockOf<Kind>,
  "id" | "kind" | "hidden" | "startsAt" | "endsAt"
>;

const title = NO_TEXT;
const pictured = { picture: "", alt: NO_TEXT, eyebrow: NO_TEXT, title, text: NO_TEXT };
const linked = { link: "", action: NO_TEXT };

const BLANKS: { [Kind in BlockKind]: Fields<Kind> } = {
  hero: { ...pictured, ...linked, phonePicture: "", video: "" },
  products: { title, source: { kind: "newest" }, count: 8 },
  categories: { title, tiles: [] },
  story: { ...pictured, ...linked, side: "left" },
  promises: { title, standard: [...STANDARD_PROMISES], own: [] },
  reviews: { title, count: 3 },
  newsletter: { title, text: NO_TEXT },
  filler: { part: "" },
};

/** A block that is shown at all times. */
export function newBlock<Kind extends BlockKind>(
  kind: Kind,
  id: string,
  fields: Partial<Fields<Kind>> = {},
): BlockOf<Kind> {
  const always = { hidden: false, startsAt: null, endsAt: null };
  const block: object = { id, kind, ...always, ...BLANKS[kind], ...fields };
  return block as BlockOf<Kind>;
}
