import { readAdvertAnswer, saveAdvertAnswer, syncAdvertAnswer } from "poshak/shared/api/adverts";
import type { AdvertAnswer } from "poshak/shared/contracts/marketing";
import type { Shop } from "poshak/shared/contracts/shop";
import { api } from "poshak/shared/runtime/api";
import { createStore, type Store } from "poshak/shared/runtime/stored";
import { useSyncExternalStore } from "react";

/** The server reads the answer from a cookie. Other tabs hear of this copy, and a logout keeps it. */
export const storedAnswer: Store<AdvertAnswer | undefined> = createStore({
  key: "advert-answer",
  read: (stored) => (stored === "yes" || stored === "no" ? stored : undefined),
});

export function currentAnswer(): AdvertAnswer | undefined {
  return storedAnswer.get() ?? readAdvertAnswer();
}

export function useAnswer(): AdvertAnswer | undefined {
  return useSyncExternalStore(storedAnswer.subscribe, currentAnswer, () => undefined);
}

export function giveAnswer(shop: Shop, answer: AdvertAnswer): void {
  void saveAdvertAnswer(api, shop, answer);
  storedAnswer.update(() => answer);
}

/** Covers an answer given before the page was live, a lapsed cookie and a refusal that was lost. */
export function keepServerInformed(shop: Shop): void {
  function mendCookie(): Promise<void> | undefined {
    const answer = storedAnswer.get();
    if (!answer || answer === readAdvertAnswer()) return undefined;
    return saveAdvertAnswer(api, shop, answer);
  }
  storedAnswer.subscribe(mendCookie);
  if (!mendCookie()) void syncAdvertAnswer(api, shop);
}
