import type { BlockOf } from "@poshak/admin-contracts/home";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import type { Reading } from "../reading";

export function showStory(
  block: BlockOf<"story">,
  { say, words }: Reading,
): HomeBlock<"story"> | undefined {
  const { id, kind, picture, side, link } = block;
  const [title, text] = [say(block.title), say(block.text)];
  if (!picture && !title && !text) return undefined;
  return {
    ...{ id, kind, picture, side, link, title, text },
    alt: say(block.alt),
    eyebrow: say(block.eyebrow),
    action: say(block.action) || words.learnMore,
  };
}
