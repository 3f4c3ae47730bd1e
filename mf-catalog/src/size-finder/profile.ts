import type { Store } from "poshak/shared/runtime/stored";
import { createPersonalStore } from "poshak/shared/storage/personal-store";
import type { FitChart } from "./rules/read-chart";
import { DIMENSIONS } from "./rules/read-heading";
import type { Unit } from "./rules/read-span";
import type { Body } from "./rules/suggest-size";

/** A shopper's own figures and a child's are kept apart, so that neither answers for the other. */
export interface Profile {
  unit: Unit | undefined;
  adult: Body;
  child: Body;
  childMeasuredAt: number;
  /** By `usualKey`. */
  usual: Record<string, string>;
}

const OUTGROWN_AFTER_MS = 180 * 24 * 60 * 60_000;

/** It never leaves the browser. `product/size-help.tsx` asks by this name whether there is one. */
export const profileStore: Store<Profile | null> = createPersonalStore({
  name: "measurements",
  read(stored) {
    if (typeof stored !== "object" || !stored) return null;
    const { unit, adult, child, childMeasuredAt, usual } = stored as Record<string, unknown>;
    const measuredAt = Number(childMeasuredAt) || 0;
    const sizes = Object.entries(Object(usual)).filter(([, size]) => typeof size === "string");
    return {
      unit: unit === "in" || unit === "cm" ? unit : undefined,
      adult: readBody(adult),
      child: Date.now() - measuredAt < OUTGROWN_AFTER_MS ? readBody(child) : {},
      childMeasuredAt: measuredAt,
      usual: Object.fromEntries(sizes) as Record<string, string>,
    };
  },
});

export const NO_PROFILE: Profile = {
  unit: undefined,
  adult: {},
  child: {},
  childMeasuredAt: 0,
  usual: {},
};

function readBody(stored: unknown): Body {
  const figures = DIMENSIONS.map((dimension) => [dimension, Object(stored)[dimension]]);
  return Object.fromEntries(figures.filter(([, figure]) => figure > 0 && Number.isFinite(figure)));
}

/** An M in men's shirts says nothing of trousers, of women's sizes, or of sizes that are numbers. */
export function usualKey(menu: string | null, { columns, sizes }: FitChart): string {
  const scale = sizes.every((size) => /^[\d০-৯]+$/.test(size)) ? "numbers" : "names";
  return `${menu} ${columns[0].dimension} ${scale}`;
}
