import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { useState } from "react";
import { addressOf, type Draft, draftStore, editDraft } from "../checkout/draft";
import { lastDetails } from "./last-details";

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
      const ids = await citiesIn(asked);
      const left = !guess && ids.length === 1 ? await cityLeftFor(ids) : undefined;
      const now = draftStore.get();
      const follows = isOpen(now.cityId) || now.cityId === left;
      if (!signal.aborted && addressOf(now) === asked && follows) {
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

async function citiesIn(address: string): Promise<number[]> {
  return (await import("poshak/shared/api/thanas")).findCities(api, address);
}

/** The last order's city, if its address named it and the new address names only others. */
async function cityLeftFor(named: number[]): Promise<string | undefined> {
  const last = lastDetails.get();
  if (!last?.cityId || named.includes(Number(last.cityId))) return undefined;
  return (await citiesIn(addressOf(last))).includes(Number(last.cityId)) ? last.cityId : undefined;
}
