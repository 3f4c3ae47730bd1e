import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { useState } from "react";
import { addressOf, type Draft, draftStore, editDraft } from "../checkout/draft";

const PAUSE_MS = 250;

export interface CityFinder {
  /** Cities that the address may be in, unless the chosen one is among them. */
  offers: number[];
  /** The city, and with it the total, may be about to change. */
  isPending: boolean;
}

/** Chooses the one city that the address names. It never overrules a city that the shopper chose. */
export function useCityFinder(draft: Draft, isOn: boolean): CityFinder {
  const [guess, setGuess] = useState("");
  const address = addressOf(draft);
  const isOpen = (cityId: string): boolean => cityId === "" || cityId === guess;

  const { value: found = [], loading } = useFetched(
    isOn && address ? address : undefined,
    async (asked, signal) => {
      const { findCities } = await import("poshak/shared/api/thanas");
      const ids = await findCities(api, asked);
      const now = draftStore.get();
      if (!signal.aborted && addressOf(now) === asked && isOpen(now.cityId)) {
        const cityId = ids.length === 1 ? `${ids[0]}` : "";
        setGuess(cityId);
        editDraft({ cityId });
      }
      return ids;
    },
    { pauseMs: PAUSE_MS },
  );
  return {
    offers: found.includes(Number(draft.cityId)) ? [] : found,
    isPending: loading && isOpen(draft.cityId),
  };
}
