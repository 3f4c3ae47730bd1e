import type { Product, ProductColour, ProductSize } from "poshak/shared/api/catalog-model";
import { type Profile, usualKey } from "./profile";
import { type FitChart, readChart } from "./rules/read-chart";
import { sizeKey } from "./rules/size-key";
import { type Suggestion, suggestSize } from "./rules/suggest-size";

/** A category's chart may name none of a product's sizes, and then says nothing about it. */
export function chartOf(product: Product): FitChart | undefined {
  const chart = readChart(product);
  const describes = (size: string): boolean => product.colours.some((one) => sizeIn(one, size));
  return chart?.sizes.some(describes) ? chart : undefined;
}

export function sizeIn(colour: ProductColour | undefined, name: string): ProductSize | undefined {
  return colour?.sizes.find((size) => sizeKey(size.name) === sizeKey(name));
}

export function usualSize(product: Product, chart: FitChart, profile: Profile): string | undefined {
  const usual = profile.usual[usualKey(product.menu, chart)];
  return usual && chart.sizes.find((size) => sizeKey(size) === sizeKey(usual));
}

export function advise(
  product: Product,
  chart: FitChart,
  profile: Profile,
): Suggestion | undefined {
  return suggestSize(chart, profile[chart.wearer], usualSize(product, chart, profile));
}

export function isSuggested({ kind }: Suggestion): boolean {
  return kind !== "over" && kind !== "under";
}
