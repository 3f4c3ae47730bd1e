import type { HomeOutline } from "poshak/internal/contracts/home";
import type { BlockPosition } from "poshak/shared/contracts/home-block";
import type { Filler, FillersProps, Slots } from "../slots/place";
import { CATALOG_BLOCK, CONTENT_BLOCK } from "./block-slots";

type Block = HomeOutline["blocks"][number];

export interface NewsletterWords {
  title?: string | undefined;
  text?: string | undefined;
}

export type Row = { key: string } & ({ slot: FillersProps } | { newsletter: NewsletterWords });

export interface HomeLayout extends Pick<HomeOutline, "title" | "description" | "image"> {
  rows: Row[];
}

const SLOT_OF_KIND = new Map([
  ...["hero", "story", "promises"].map((kind) => [kind, CONTENT_BLOCK] as const),
  ...["products", "categories", "reviews"].map((kind) => [kind, CATALOG_BLOCK] as const),
]);
const POSITIONS: BlockPosition[] = ["lead", "second"];

/** Gives each block to those who draw it, and finds a place for every other filler of the page. */
export function arrange({ blocks, placed, ...meta }: HomeOutline, slots: Slots): HomeLayout {
  const drawers = [CATALOG_BLOCK, CONTENT_BLOCK].flatMap((name) => slots[name] ?? []);
  const without = (name: string, parts: string[]): Row[] => {
    const fillers = slots[name]?.filter(({ part }) => !parts.includes(part)) ?? [];
    return [{ key: `slot ${name}`, slot: { name, fillers, deferred: name === "home-blocks" } }];
  };
  // A remote that draws blocks fills these three slots only for the page that has none.
  const others = (name: string): Row[] =>
    without(
      name,
      drawers.map(({ part }) => part),
    );
  const rows = blocks.map((block, index) => rowsOf(block, POSITIONS[index] ?? "below", slots));
  /** While nobody draws a kind of block, the older slot of that subject takes the first one's place. */
  const standIn = (name: string, kind: string): Row[] => {
    const isDrawn = slots[SLOT_OF_KIND.get(kind) ?? ""]?.length;
    const place = isDrawn ? undefined : rows[blocks.findIndex((block) => block.kind === kind)];
    place?.push(...others(name));
    return place ? [] : others(name);
  };
  const last = [...standIn("home-new-arrival", "products"), ...standIn("home-why-us", "promises")];
  const heroes = blocks[0]?.kind === "hero" ? 1 : 0;
  return {
    ...meta,
    rows: [
      ...rows.slice(0, heroes).flat(),
      ...others("home-video"),
      ...rows.slice(heroes).flat(),
      ...last,
      ...without("home-blocks", placed),
    ],
  };
}

function rowsOf(block: Block, position: BlockPosition, slots: Slots): Row[] {
  const { id: key, kind, title, text } = block;
  if (kind === "newsletter") return [{ key, newsletter: { title, text } }];
  if (kind === "filler") {
    const fillers = slots["home-blocks"]?.filter(({ part }) => part === block.part) ?? [];
    return [{ key, slot: { name: "home-blocks", fillers } }];
  }
  const name = SLOT_OF_KIND.get(kind);
  if (!name) return [];
  const fillers = (slots[name] ?? []).map((one) => ({ ...one, load: loadOf(block) ?? one.load }));
  return [{ key, slot: { name, fillers, params: { block: JSON.stringify(block), position } } }];
}

/** Only these blocks do more than show things. */
function loadOf({ kind, video }: Block): Filler["load"] | undefined {
  if (video) return "seen";
  return kind === "products" ? "touched" : undefined;
}
