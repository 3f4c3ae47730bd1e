import clsx from "clsx";
import { useHydrated } from "poshak/shared/hooks/use-hydrated";
import layout from "./columns.module.css";

/** For fillers under the cart's lines. They stay unseen until the lines have taken their room. */
export function useBelowClass(): string {
  return clsx(layout.below, !useHydrated() && layout.unplaced);
}
