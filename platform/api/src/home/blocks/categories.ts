import type { BlockOf } from "@poshak/admin-contracts/home";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { borrowPicture, type Goods } from "../goods";
import type { Reading } from "../reading";

/** The counts that fill their rows on a wide screen. */
const EVEN_COUNTS = [8, 6, 4, 3, 2];

export function showCategories(
  block: BlockOf<"categories">,
  reading: Reading,
): HomeBlock<"categories"> | undefined {
  const { goods, say, words, nameOf, menuOf, pathOf } = reading;
  const wanted = block.tiles.length > 0 ? block.tiles : fullest(goods);
  const pictures = new Map(wanted.map(({ categoryId, picture }) => [categoryId, picture]));
  const found = [...pictures].flatMap(([categoryId, picture]) => {
    const category = goods.categories.find(({ id }) => id === categoryId);
    return category ? { category, picture } : [];
  });
  if (found.length === 0) return undefined;
  const isMixed = new Set(found.map(({ category }) => category.menu)).size > 1;
  const tiles = found.map(({ category, picture }) => ({
    name: nameOf(category),
    menu: isMixed ? menuOf(category).name : "",
    link: pathOf(category),
    picture: picture || borrowPicture(category.products, reading.shown),
  }));
  return { id: block.id, kind: block.kind, title: say(block.title) || words.categories, tiles };
}

function fullest({ categories }: Goods): BlockOf<"categories">["tiles"] {
  const count = EVEN_COUNTS.find((even) => even <= categories.length) ?? 0;
  return categories.slice(0, count).map(({ id }) => ({ categoryId: id, picture: "" }));
}
