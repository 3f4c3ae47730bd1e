import type { Parcel } from "../../orders/tables";
import type { ParcelNews } from "../service";

/**
 * Announced for each piece of news that is no repeat, once the parcel has followed it and while its
 * order is locked. News of an unknown parcel is announced again if the parcel turns up.
 */
export interface NewsHeard {
  /** A descriptor's id. */
  courier: string;
  news: ParcelNews;
  /** Undefined if it is unknown, or if its booking was called off. */
  parcel: Parcel | undefined;
  at: number;
}

/** Announced for all news, before it is matched, so that a booking which it proves is in place by then. */
export type NewsArrived = Omit<NewsHeard, "parcel">;

declare module "../../kernel/facts" {
  interface Facts {
    "news-arrived": NewsArrived;
    "parcel-news": NewsHeard;
  }
}
