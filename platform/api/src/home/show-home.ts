import type { Block, Home } from "@poshak/admin-contracts/home";
import { isDue } from "@poshak/admin-contracts/schedule";
import type { FastifyBaseLogger } from "fastify";
import type { ShownHome } from "poshak/internal/contracts/home";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { automaticBlocks } from "./automatic-blocks";
import { showCategories } from "./blocks/categories";
import { showHero } from "./blocks/hero";
import { showProducts } from "./blocks/products";
import { showPromises } from "./blocks/promises";
import { showReviews } from "./blocks/reviews";
import { showStory } from "./blocks/story";
import { borrowPicture } from "./goods";
import { goodsInWords } from "./made-up-words";
import type { Reading } from "./reading";

export async function showHome(
  home: Home,
  reading: Reading,
  log: FastifyBaseLogger,
): Promise<ShownHome> {
  const { goods, say, settings, words } = reading;
  const blocks = await showBlocks(home.blocks, reading, log);
  // The page is never bare, as when its last campaign has ended. A filler may have been removed.
  if (blocks.every(({ kind }) => kind === "filler")) {
    blocks.unshift(...(await showBlocks(await automaticBlocks(reading), reading, log)));
  }
  const sold = goodsInWords(reading);
  const hero = blocks.find((block) => block.kind === "hero");
  return {
    title: say(home.title) || sold || words.title,
    description: say(home.description) || words.description(settings.name, sold),
    image: hero?.phonePicture || hero?.picture || borrowPicture(goods.products, new Set()),
    placed: home.blocks.flatMap((block) => (block.kind === "filler" ? block.part : [])),
    blocks,
  };
}

/** A block that fails is logged and left out. */
async function showBlocks(
  blocks: Block[],
  reading: Reading,
  log: FastifyBaseLogger,
): Promise<HomeBlock[]> {
  const due = blocks.filter((block) => !block.hidden && isDue(block, reading.now));
  const rows = due.filter(({ kind }) => kind === "products");
  const shown = new Map<Block, HomeBlock | undefined>();
  // Rows go first, so that the other blocks can borrow pictures that no row shows.
  for (const block of new Set([...rows, ...due])) {
    try {
      shown.set(block, await showBlock(block, reading));
    } catch (err) {
      log.error({ err }, "A home block could not be read");
    }
  }
  return due.flatMap((block) => shown.get(block) ?? []);
}

/** Undefined for a block that has nothing to show. */
export async function showBlock(block: Block, reading: Reading): Promise<HomeBlock | undefined> {
  switch (block.kind) {
    case "hero":
      return showHero(block, reading);
    case "products":
      return showProducts(block, reading);
    case "categories":
      return showCategories(block, reading);
    case "story":
      return showStory(block, reading);
    case "promises":
      return showPromises(block, reading);
    case "reviews":
      return showReviews(block, reading);
    case "newsletter":
      return {
        ...block,
        title: reading.say(block.title) || reading.words.newsletter,
        text: reading.say(block.text),
      };
    case "filler":
      return block;
  }
}
