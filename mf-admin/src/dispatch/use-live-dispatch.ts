import type { Dispatch } from "@poshak/admin-contracts/dispatch";
import { usePolling } from "../kit/use-polling";
import { useReload } from "../kit/use-reload";
import { fetchDispatch } from "./calls";

const WHILE_BOOKING_MS = 700;
const AT_REST_MS = 10_000;

/** Reloads the page whenever its bookings have changed. Gives what went wrong with the last look. */
export function useLiveDispatch(shown: Dispatch, orderId?: number): string | undefined {
  const reload = useReload();
  const isBusy = shown.bookings.some(({ booking: { state, courier } }) =>
    state === "queued" ? !shown.pauses.some((one) => one.courier === courier) : state === "sending",
  );
  return usePolling(
    async () => {
      if (document.hidden || (orderId && shown.bookings.length === 0)) return;
      const latest = await fetchDispatch(orderId);
      if (JSON.stringify(latest) !== JSON.stringify(shown)) await reload();
    },
    isBusy ? WHILE_BOOKING_MS : AT_REST_MS,
  );
}
