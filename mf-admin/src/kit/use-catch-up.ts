import {
  type Difference,
  differences,
  mergeEdits,
  type Versions,
} from "@poshak/admin-contracts/merge-edits";
import { useState } from "react";
import type { FieldValues, UseFormReturn } from "react-hook-form";

/** For a form in which one field may stand for several: they are compared one by one. */
export interface Spreading<Values> {
  spread(values: Values): Values;
  gather(values: Values): Values;
}

export interface Clash {
  /** Everything that the colleague changed in this form. */
  meanwhile: Difference[];
  clashes: Difference[];
  settle(side: "mine" | "theirs"): void;
}

export interface CatchingUp<Values> {
  /** Takes a colleague's changes into the form, and keeps what was typed. False if they clash. */
  catchUp(latest: Values): boolean;
  /** The form cannot be saved until this is settled. */
  clash: Clash | undefined;
  /** Both sets of changes, compared as this form's fields are. In a clash, what was typed stands. */
  merge(versions: Versions<Values>): { merged: Values; clashes: Difference[] };
}

const KEEP = { keepErrors: true, keepIsSubmitted: true };

export function useCatchUp<Values extends FieldValues, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  { spread, gather }: Spreading<Values> = { spread: (same) => same, gather: (same) => same },
): CatchingUp<Values> {
  const [clash, setClash] = useState<Clash>();
  const typed = (): Values => spread(form.getValues());
  const show = (values: Values): void =>
    form.reset(gather(values), { ...KEEP, keepDefaultValues: true });

  function catchUp(latest: Values): boolean {
    const base = spread(form.formState.defaultValues as Values);
    const versions = { base, mine: typed(), theirs: spread(latest) };
    const meanwhile = differences(base, versions.theirs);
    if (meanwhile.length === 0) return true;
    const { merged, clashes } = mergeEdits(versions, "mine");
    form.reset(latest, KEEP);
    show(merged);
    if (clashes.length === 0) return true;

    function settle(side: "mine" | "theirs"): void {
      setClash(undefined);
      form.clearErrors();
      if (side === "mine") return;
      // Whatever has been typed since the clash stays too.
      const theirs = mergeEdits(versions, "theirs").merged;
      show(mergeEdits({ base: merged, mine: typed(), theirs }, "theirs").merged);
    }
    setClash({ meanwhile, clashes, settle });
    return false;
  }

  const merge: CatchingUp<Values>["merge"] = ({ base, mine, theirs }) => {
    const versions = { base: spread(base), mine: spread(mine), theirs: spread(theirs) };
    const { merged, clashes } = mergeEdits(versions, "mine");
    return { merged: gather(merged), clashes };
  };

  return { catchUp, clash, merge };
}
