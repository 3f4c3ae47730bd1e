import { usePage } from "poshak/shared/runtime/page-context";
import { useState } from "react";
import { toast } from "react-hot-toast";

/**
 * Runs a request about the order. A failure may mean that the order was paid or cancelled
 * meanwhile, so the page is then loaded again.
 */
export function useOrderAction(
  action: () => Promise<unknown>,
  failure: string,
): [boolean, () => void] {
  const { reload } = usePage();
  const [busy, setBusy] = useState(false);
  const run = async (): Promise<void> => {
    setBusy(true);
    try {
      await action();
    } catch {
      toast.error(failure);
      await reload();
    }
    setBusy(false);
  };
  return [busy, run];
}
