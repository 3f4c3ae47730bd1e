import { usePage } from "poshak/shared/runtime/page-context";
import bn from "./words-bn";
import en, { type RequestWords } from "./words-en";

/** Kept out of the remote's messages, for which every one of its pages waits. */
export function useWords(): RequestWords {
  return usePage().locale === "bn" ? bn : en;
}
