import { isApiError } from "poshak/shared/api/api-error";
import { type TrackedOrder, trackOrder } from "poshak/shared/api/orders";
import type { LoaderArgs } from "poshak/shared/page/loader";

export interface Lookup {
  /** Empty when none was given, and then nothing was asked. */
  trackingId: string;
  order: TrackedOrder | null;
  failed: boolean;
}

/** A failure does not fail the page: the shopper must still see the tracking id. */
export async function lookUp({ api, locale }: LoaderArgs, given: string): Promise<Lookup> {
  const trackingId = given.trim();
  try {
    const order = trackingId ? await trackOrder(api, trackingId, locale) : null;
    return { trackingId, order, failed: false };
  } catch (error) {
    const notAnId = isApiError(error) && error.status === 400;
    return { trackingId, order: null, failed: !notAnId };
  }
}
