import type { Product, ProductColour, ProductSize } from "poshak/shared/api/catalog-model";
import { bestOffer } from "poshak/shared/contracts/best-offer";
import type { Poisha } from "poshak/shared/contracts/money";
import { type RefObject, useRef, useState } from "react";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import { addToCart, picturesOf } from "./add-to-cart";
import type { OpeningOffer } from "./opening-offer";

const ASKING_TOAST = "select-size";

type Button = "add-to-cart" | "buy-now";

export interface Choice {
  colour: ProductColour | undefined;
  size: ProductSize | undefined;
  pictures: string[];
  /** That of the chosen size; until there is one, the colour's best offer. */
  price: Poisha;
  earlierPrice: Poisha | null;
  /** What stands in place of Add to Cart, when the chosen size or colour cannot be bought. */
  soldOutLabel: string | undefined;
  /** The button that was pressed with no size chosen, until there is one. */
  needsSize: Button | undefined;
  sizesRef: RefObject<HTMLFieldSetElement | null>;
  chooseColour(colour: ProductColour): void;
  /** `isTap` is false for the arrow keys, which choose each size that they pass. */
  chooseSize(name: string, isTap?: boolean): void;
  askForSize(button: Button): void;
  /** Whether a line was added. */
  add(from: "list" | "detail"): boolean;
}

/** The colour and size that a shopper has picked. A size is kept across colours that have it. */
export function useChoice(product: Product, opening: OpeningOffer): Choice {
  const messages = useMessages();
  const [colourId, setColourId] = useState(opening.colourId);
  const [sizeName, setSizeName] = useState(opening.sizeName);
  const [askedBy, setAskedBy] = useState<Button>();
  const sizesRef = useRef<HTMLFieldSetElement>(null);

  const colour = product.colours.find(({ id }) => id === colourId) ?? product.colours[0];
  const sizes = colour?.sizes ?? [];
  const wanted = sizes.find(({ name }) => sizes.length === 1 || name === sizeName);
  // A sold-out size stays chosen only where a link asked for it, so that the page answers the link.
  const isLinked = colour?.id === opening.colourId && sizeName === opening.sizeName;
  const size = wanted?.stock || (isLinked && sizeName) ? wanted : undefined;
  const priced = size ?? bestOffer(sizes);

  function add(from: "list" | "detail"): boolean {
    if (colour && size) return addToCart({ product, colour, size }, from, messages);
    askForSize("add-to-cart");
    return false;
  }

  function chooseSize(name: string): void {
    toast.dismiss(ASKING_TOAST);
    setAskedBy(undefined);
    setSizeName(name);
  }

  function askForSize(button: Button): void {
    toast.error(messages.buying.selectSize, { id: ASKING_TOAST });
    setAskedBy(button);
    sizesRef.current?.querySelector<HTMLElement>("input:enabled")?.focus({ preventScroll: true });
    sizesRef.current?.scrollIntoView({ block: "nearest" });
  }

  function soldOutLabel(): string {
    const { buying, tile, term } = messages;
    return size && bestOffer(sizes)?.stock ? buying.soldOutSize(term(size.name)) : tile.outOfStock;
  }

  return {
    colour,
    size,
    pictures: picturesOf(product, colour),
    price: priced?.price ?? product.price,
    earlierPrice: priced?.earlierPrice ?? null,
    soldOutLabel: priced?.stock ? undefined : soldOutLabel(),
    needsSize: size ? undefined : askedBy,
    sizesRef,
    chooseColour: ({ id }) => setColourId(id),
    chooseSize,
    askForSize,
    add,
  };
}
