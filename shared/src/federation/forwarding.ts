/** What Meta, Google, TikTok and Microsoft add to a link, and the UTM tags. */
export const TRACKING_PARAMETER: RegExp =
  /^(fbclid|mibextid|igshid|gclid|[gw]braid|gad_\w+|srsltid|ttclid|msclkid|utm_\w*)(=|$)/;

/** What an address gets from the parts themselves. */
export type PageKind = "page" | "redirect" | "missing";

/** How the gateway learns where an address that has no page should lead. */
export interface Forwarding {
  /**
   * A path or another site's URL. `url` has its language and query, but no tracking parameters.
   * Rejects when it cannot tell.
   */
  find(url: string, kind: Exclude<PageKind, "page">): Promise<string | undefined>;
  /** A visitor has been shown Page Not Found. It does no more than count. */
  missed(url: string, visitorAddress: string): void;
}
