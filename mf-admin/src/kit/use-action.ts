import { useRef, useState } from "react";
import { toast } from "react-hot-toast";
import { failureMessage } from "./admin-call";
import { useReload } from "./use-reload";

export interface Action {
  busy: boolean;
  /** Does the work, reloads the page's data and says how it went. It never rejects. */
  run(work: () => Promise<unknown>, doneMessage?: string): Promise<boolean>;
}

/** For a change made by one button, with no form. */
export function useAction(): Action {
  const reload = useReload();
  const [busy, setBusy] = useState(false);
  const lastFailure = useRef<string>(undefined);

  async function run(work: () => Promise<unknown>, doneMessage?: string): Promise<boolean> {
    setBusy(true);
    if (lastFailure.current) toast.dismiss(lastFailure.current);
    try {
      await work();
      await reload();
      if (doneMessage) toast.success(doneMessage);
      return true;
    } catch (error) {
      lastFailure.current = toast.error(failureMessage(error));
      return false;
    } finally {
      setBusy(false);
    }
  }
  return { busy, run };
}

/** What a form does once it has saved: show the page's new data, say so, and close its dialog. */
export function useSaved(close?: () => void): (message: string) => Promise<void> {
  const reload = useReload();
  return async (message) => {
    await reload(close);
    toast.success(message);
  };
}
