import type { Product, ProductColour, ProductSize } from "poshak/shared/api/catalog-model";
import type { Poisha } from "poshak/shared/contracts/money";
import { type RefObject, useRef, useState } from "react";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import { addToCart, picturesOf } from "./add-to-cart";

export interface Choice {
  colour: ProductColour | undefined;
  size: ProductSize | undefined;
  pictures: string[];
  /** That of the chosen size; until there is one, the colour's lowest. */
  price: Poisha;
  earlierPrice: Poisha | null;
  isSoldOut: boolean;
  /** Add to Cart was pressed with no size chosen. */
  needsSize: boolean;
  sizesRef: RefObject<HTMLFieldSetElement | null>;
  chooseColour(colour: ProductColour): void;
  chooseSize(name: string): void;
  /** Whether a line was added. */
  add(from: "list" | "detail"): boolean;
}

export function hasStock(colour: ProductColour): boolean {
  return colour.sizes.some((size) => size.stock > 0);
}

export function colourNamed(product: Product, name: string | null): ProductColour | undefined {
  return product.colours.find((colour) => colour.name.toLowerCase() === name?.toLowerCase());
}

/** The colour and size that a shopper has picked. A size is kept across colours that have it. */
export function useChoice(product: Product, colourName: string | null): Choice {
  const messages = useMessages();
  const { colours } = product;
  const [colourId, setColourId] = useState(colourNamed(product, colourName)?.id);
  const [sizeName, setSizeName] = useState<string>();
  const [wasAsked, setAsked] = useState(false);
  const sizesRef = useRef<HTMLFieldSetElement>(null);

  const colour = colours.find(({ id }) => id === colourId) ?? colours.find(hasStock) ?? colours[0];
  const sizes = colour?.sizes ?? [];
  const size = sizes.find((one) => one.stock > 0 && (sizes.length === 1 || one.name === sizeName));
  const priced = size ?? [...sizes].sort((a, b) => a.price - b.price)[0];

  function add(from: "list" | "detail"): boolean {
    if (colour && size) return addToCart({ product, colour, size }, from, messages);
    toast.error(messages.buying.selectSize);
    setAsked(true);
    sizesRef.current?.querySelector<HTMLElement>("input:enabled")?.focus({ preventScroll: true });
    sizesRef.current?.scrollIntoView({ block: "nearest" });
    return false;
  }

  return {
    colour,
    size,
    pictures: picturesOf(product, colour),
    price: priced?.price ?? product.price,
    earlierPrice: priced?.earlierPrice ?? null,
    isSoldOut: !colour || !hasStock(colour),
    needsSize: wasAsked && !size,
    sizesRef,
    chooseColour: ({ id }) => setColourId(id),
    chooseSize: setSizeName,
    add,
  };
}
