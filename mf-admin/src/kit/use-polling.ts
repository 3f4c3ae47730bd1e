import { useEffect, useEffectEvent, useState } from "react";
import { failureMessage } from "./admin-call";

const POLL_MS = 500;

/** Runs `poll` again and again until the view goes. Gives what went wrong with the last try. */
export function usePolling(poll: () => Promise<void>, everyMs = POLL_MS): string | undefined {
  const [failure, setFailure] = useState<string>();
  const pollOnce = useEffectEvent(() =>
    poll().then(
      () => setFailure(undefined),
      (error: unknown) => setFailure(failureMessage(error)),
    ),
  );
  useEffect(() => {
    let isWanted = true;
    async function keepPolling(): Promise<void> {
      await new Promise((resolve) => setTimeout(resolve, everyMs));
      if (isWanted) await pollOnce().then(keepPolling);
    }
    void keepPolling();
    return () => {
      isWanted = false;
    };
  }, [everyMs]);
  return failure;
}
