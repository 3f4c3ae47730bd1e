import { usePage } from "poshak/shared/runtime/page-context";
import { useState } from "react";
import { toast } from "react-hot-toast";

/**
 * Runs a request about the order. A failure may mean that the order was paid or cancelled
 * meanwhile, so the page is then loaded again.
 */
export function useOrderAction<Given extends unknown[]>(
  action: (...given: Given) => Promise<unknown>,
  failure: string,
): [boolean, (...given: Given) => Promise<void>] {
  const { reload } = usePage();
  const [busy, setBusy] = useState(false);
  const run = async (...given: Given): Promise<void> => {
    setBusy(true);
    try {
      await action(...given);
    } catch {
      toast.error(failure);
      await reload();
    }
    setBusy(false);
  };
  return [busy, run];
}
