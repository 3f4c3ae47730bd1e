import type { Messages } from "../messages/en";

export type Destination = keyof Messages["links"];

/** Where the frame's links lead. The remotes own these routes. */
export const PATHS: Record<Destination, string> = {
  newArrival: "/home/new-arrival/1",
  search: "/search",
  help: "/help",
  wishlist: "/wishlist",
  tracking: "/order-tracking",
  contact: "/contact-us",
  about: "/about-us",
  terms: "/terms-and-conditions",
  privacy: "/privacy-policy",
  returns: "/return-refund",
};
