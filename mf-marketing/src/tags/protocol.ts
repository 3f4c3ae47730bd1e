import type { Address } from "../reports/address";

export const TAGS = ["pixel", "ga4"] as const;
export type Tag = (typeof TAGS)[number];

export interface Call {
  name: string;
  data: Record<string, unknown>;
  eventId?: string;
}

export interface Account {
  id: string;
  /** Its script's address. */
  url: string;
}

export interface Setup {
  /** One with an empty id is not loaded. */
  accounts: Record<Tag, Account>;
  landing: Address;
  /** For GA4 alone. */
  referrer: string;
}

export type CookiePair = [name: string, value: string];

export type ToSandbox =
  | ({ kind: "load" } & Setup)
  | { kind: "cookies"; cookies: CookiePair[] }
  | { kind: "tell"; tag: Tag; call: Call; address: Address }
  | { kind: "stop" };

export type FromSandbox =
  | { kind: "loaded"; tag: Tag }
  | { kind: "cookie"; name: string; value: string; seconds: number }
  | { kind: "stopped" };
