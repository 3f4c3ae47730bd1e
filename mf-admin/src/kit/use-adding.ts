import { isApiError, isRefusal } from "poshak/shared/api/api-error";
import { useState } from "react";
import { newKey } from "./request-keys";

interface Ways<Values, Made> {
  /** Posts the values with these headers. */
  add(values: Values, headers: Record<string, string>): Promise<Made>;
  /** Brings what an earlier try made from `first` up to date with the form. */
  correct(made: Made, first: Values): Promise<unknown>;
}

type Adding<Values, Made> = (values: Values, ways: Ways<Values, Made>) => Promise<Made>;

/** A form that adds a thing adds only one. If a reply was lost, later saves correct that one. */
export function useAdding<Values, Made>(): Adding<Values, Made> {
  return useState(startAdding<Values, Made>)[0];
}

export function startAdding<Values, Made>(): Adding<Values, Made> {
  const headers = { "Idempotency-Key": newKey() };
  const unanswered: Values[] = [];
  let found: { made: Made; first: Values } | undefined;

  /** The shop answers a repeat of the try that it saved, and refuses the others. */
  async function findSaved({ add }: Ways<Values, Made>): Promise<typeof found> {
    for (const first of unanswered) {
      try {
        return { made: await add(first, headers), first };
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    }
    return undefined;
  }

  return async (values, ways) => {
    if (!found) {
      try {
        return await ways.add(values, headers);
      } catch (error) {
        if (!isRefusal(error)) unanswered.push(values);
        if (isApiError(error) && error.problem?.code === "key-reused")
          found = await findSaved(ways);
        if (!found) throw error;
      }
    }
    await ways.correct(found.made, found.first);
    return found.made;
  };
}
