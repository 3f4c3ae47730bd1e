import { nameKey } from "@poshak/admin-contracts/product-draft";
import { bestOffer } from "poshak/shared/contracts/best-offer";
import type { Poisha } from "poshak/shared/contracts/money";
import type { SizeRow, StoredColour, StoredProduct } from "../products/stored-products";
import type { CurrentPrice } from "../sales/current-price";

/** A colour's or a size's name. Names that differ only in case share one object. */
export interface Label {
  key: string;
  name: string;
}

/** A size on sale, before any sale applies. Products that have the same one share the object. */
export interface Offer {
  label: Label;
  /** As the product spells it. */
  size: string;
  price: Poisha;
  earlierPrice: Poisha | null;
  /** 1 or 0: lists need no count. */
  stock: number;
}

export interface ListedColour {
  id: number;
  label: Label;
  /** As this product spells it. */
  name: string;
  pictures: string[];
  offers: Offer[];
}

/** The colour and size whose picture, price and availability a tile shows. */
export interface Lead {
  colour: ListedColour;
  offer: Offer;
}

/** One object for each distinct label and offer of the catalogue. */
export interface Pools {
  labels: Map<string, Label>;
  offers: Map<string, Offer>;
}

/** What lists need of a product. One is kept in memory for each, so it stays small. */
export interface ListedProduct {
  id: number;
  sku: string;
  name: string;
  nameBn: string | null;
  categoryId: number;
  tag: string | null;
  /** When no colour or size is asked for. */
  lead: Lead;
  /** Whether every colour and size costs the same. */
  hasOnePrice: boolean;
  stock: number;
  ratingSum: number;
  ratingCount: number;
  createdAt: number;
  revision: number;
  colours: ListedColour[];
}

/** The colours and sizes that shoppers may see. None for a draft or an archived product. */
export function offeredColours(product: StoredProduct): StoredColour[] {
  if (product.status !== "active") return [];
  return product.colours
    .map((colour) => ({ ...colour, sizes: colour.sizes.filter((size) => !size.archived) }))
    .filter((colour) => !colour.archived && colour.sizes.length > 0);
}

/** The best of these colours' offers that are wanted, if any is. */
export function leadOf(
  colours: ListedColour[],
  isWanted: (offer: Offer) => boolean = () => true,
): Lead | undefined {
  // A filtered list comes here for every product, and `flatMap` is several times slower.
  const wanted: Offer[] = [];
  for (const { offers } of colours) {
    for (const offer of offers) if (isWanted(offer)) wanted.push(offer);
  }
  const offer = bestOffer(wanted);
  const colour = offer && colours.find(({ offers }) => offers.includes(offer));
  return offer && colour && { colour, offer };
}

export function toListedProduct(product: StoredProduct, pools: Pools): ListedProduct | undefined {
  const offered = offeredColours(product);
  const colours = offered.map((colour) => toListedColour(colour, pools));
  const lead = leadOf(colours);
  if (!lead) return undefined;
  return {
    id: product.id,
    sku: product.sku,
    name: product.name,
    nameBn: product.nameBn,
    categoryId: product.categoryId,
    tag: product.tag,
    lead,
    hasOnePrice: colours.every(({ offers }) =>
      offers.every(({ price }) => price === lead.offer.price),
    ),
    stock: offered.flatMap((colour) => colour.sizes).reduce((sum, size) => sum + size.stock, 0),
    ratingSum: product.ratingSum,
    ratingCount: product.ratingCount,
    createdAt: product.createdAt,
    revision: product.revision,
    colours,
  };
}

function toListedColour({ id, name, pictures, sizes }: StoredColour, pools: Pools): ListedColour {
  return {
    id,
    label: toLabel(name, pools),
    name,
    pictures: pictures.slice(),
    offers: sizes.map((size) => toOffer(size, pools)),
  };
}

function toOffer({ name: size, price, earlierPrice, stock }: SizeRow, pools: Pools): Offer {
  const offer = { label: toLabel(size, pools), size, price, earlierPrice, stock: Math.sign(stock) };
  return pooled(pools.offers, `${price} ${earlierPrice} ${offer.stock} ${size}`, offer);
}

function toLabel(name: string, { labels }: Pools): Label {
  const key = nameKey(name);
  return pooled(labels, key, { key, name });
}

function pooled<Value>(pool: Map<string, Value>, key: string, value: Value): Value {
  const known = pool.get(key) ?? value;
  pool.set(key, known);
  return known;
}

/** A sale's tag takes the place of the product's own. */
export function shownTag(product: { tag: string | null }, current: CurrentPrice): string | null {
  return current.saleTag ?? product.tag;
}

/** A colour with no pictures borrows those of the first that has any. */
export function shownPictures(product: ListedProduct, shown: ListedColour): string[] {
  return [shown, ...product.colours].find((colour) => colour.pictures.length)?.pictures ?? [];
}

export function averageRating(product: { ratingSum: number; ratingCount: number }): number | null {
  if (product.ratingCount === 0) return null;
  return Math.round((product.ratingSum / product.ratingCount) * 10) / 10;
}
