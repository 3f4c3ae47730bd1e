import type * as z from "zod/mini";
import type { shownBlockSchema } from "./home";

type AnyBlock = z.infer<typeof shownBlockSchema>;

export type HomeBlock<Kind extends AnyBlock["kind"] = AnyBlock["kind"]> = Extract<
  AnyBlock,
  { kind: Kind }
>;

/** `lead` holds the page's main picture, and `below` is off a phone's first screen. */
export type BlockPosition = "lead" | "second" | "below";

/** What the shell gives to the fillers of `home-content-block` and `home-catalog-block`. */
export function blockIn(params: Record<string, string | undefined>): {
  block: HomeBlock;
  position: BlockPosition;
} {
  return { block: JSON.parse(params.block ?? "{}"), position: params.position as BlockPosition };
}
