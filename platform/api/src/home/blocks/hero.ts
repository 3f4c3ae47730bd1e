import type { BlockOf } from "@poshak/admin-contracts/home";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { borrowPicture } from "../goods";
import { heroWords } from "../made-up-words";
import type { Reading } from "../reading";

export function showHero(block: BlockOf<"hero">, reading: Reading): HomeBlock<"hero"> {
  const { say, words } = reading;
  const { id, kind, video, phonePicture } = block;
  const own = block.picture || phonePicture;
  const [first = "", second = ""] = own ? [own] : borrowPair(reading);
  const isMadeUp = !own && !video;
  // Made-up words around the owner's headline might not suit it.
  const standard = isMadeUp && !say(block.title) ? heroWords(reading) : undefined;
  const hero = {
    eyebrow: say(block.eyebrow) || (standard?.eyebrow ?? ""),
    title: say(block.title) || (standard?.title ?? ""),
    text: say(block.text) || (standard?.text ?? ""),
    link: block.link || (standard?.link ?? ""),
    action: say(block.action) || (!block.link && standard?.action) || words.shopNow,
  };
  const pictures = {
    picture: first,
    secondPicture: video ? "" : second,
    isBorrowed: !own,
    phonePicture,
  };
  return { id, kind, video, alt: own ? say(block.alt) : "", ...pictures, ...hero };
}

/** From the two fullest categories, which a made-up headline names first. */
function borrowPair({ goods, shown }: Reading): string[] {
  const pictures = [0, 1].map(
    (index) =>
      borrowPicture(goods.categories[index]?.products ?? [], shown) ||
      borrowPicture(goods.products, shown),
  );
  return [...new Set(pictures)];
}
