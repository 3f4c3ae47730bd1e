import type { IncomingHttpHeaders } from "node:http";
import type { Poisha } from "poshak/shared/contracts/money";

/** What a courier is asked to carry. */
export interface NewConsignment {
  /**
   * The shop's own name for the booking, which the courier repeats in all that it says of it. Only
   * letters, digits, hyphens and underscores.
   */
  reference: string;
  name: string;
  phone: string;
  /** On one line, with the thana and the district. */
  address: string;
  toCollect: Poisha;
  contents: string;
  note: string;
  /** The courier's own ids, from `areas`, when staff had to choose them. */
  area?: { city: string; zone: string } | undefined;
}

export interface Booked {
  consignment: string;
  /** The courier's public page about the parcel. */
  trackingUrl: string | null;
  deliveryFee: Poisha | null;
}

/** Every courier's statuses, in the shop's words. */
export type Progress =
  | "booked"
  | "picked-up"
  | "in-transit"
  | "out-for-delivery"
  | "delayed"
  | "delivered"
  | "partly-delivered"
  /** Refused or called off, and with the courier if it was ever picked up. */
  | "coming-back"
  | "back"
  | "lost";

/** What a webhook or a question told of one parcel. */
export interface ParcelNews {
  consignment: string | null;
  reference: string | null;
  /** Null for a mere message, a status that is not yet confirmed, or one that nobody knows. */
  progress: Progress | null;
  /** The courier's own status and message, for staff. */
  words: string;
  /** By the courier's clock. */
  at: number | null;
  collected: Poisha | null;
  deliveryFee: Poisha | null;
  /** The payout that settled it, from a courier that tells of payouts parcel by parcel. */
  payout: string | null;
}

/** Amounts that the courier does not give are null. */
export interface Statement {
  reference: string;
  paidAt: number;
  /** What reached the shop. */
  net: Poisha | null;
  /** All that the courier kept, whether or not its lines say for which parcel. */
  fees: Poisha | null;
  /** The part of `fees` that is for collecting cash. */
  cashFees?: Poisha | null;
  lines: {
    consignment: string | null;
    reference: string | null;
    collected: Poisha;
    deliveryFee: Poisha | null;
    cashFee: Poisha | null;
  }[];
}

/** How a phone number has treated the courier's parcels, from all shops. */
export interface Score {
  /** Null with no history. */
  deliveredPercent: number | null;
  /** How many parcels that is of, in words such as "6 to 20". */
  parcels: string;
  reports: number;
}

export interface Area {
  id: string;
  name: string;
}

/** The `code` of a courier's `NotTaken`. The first three are for good, and the rest may pass. */
export type CourierRefusal =
  | "refused"
  /** It did not understand the address. Staff can choose from `areas`. */
  | "area"
  /** It has a parcel with this reference. `findByReference` tells of it. */
  | "already-booked"
  /** Something is wrong with the shop's account, so all calls are stopped until it is mended. */
  | "wrong-keys"
  /** Also when it asks for a pause, or a phone's score is past the allowance. */
  | "unreached";

/**
 * A courier's API, with the shop's keys. Each call throws `NotTaken` if the courier has certainly
 * done nothing, with a message for staff and a `CourierRefusal`. Any other error means that nobody
 * knows. Calls use the database, so none may be made inside a transaction.
 */
export interface CourierService {
  book(parcel: NewConsignment): Promise<Booked>;
  /** Null if the courier has no such booking. The news may lack the consignment number. */
  findByReference?(reference: string): Promise<ParcelNews | null>;
  /** Null if the courier has no such consignment. */
  askAbout(consignment: string): Promise<ParcelNews | null>;
  /** Its cities or, given one, that city's zones. */
  areas?(city?: string): Promise<Area[]>;
  /** The references of its payouts, newest first, from page 1. Empty past the last. */
  listPayouts?(page: number): Promise<string[]>;
  /** Null while the money has yet to be sent. */
  readPayout?(reference: string): Promise<Statement | null>;
  score?(phone: string): Promise<Score>;
}

export interface WebhookRequest {
  headers: IncomingHttpHeaders;
  /** Parsed JSON. */
  body: unknown;
}

export interface WebhookReading {
  /** What to answer, once any news is stored. 401 without the shop's secret, or if it has none. */
  status: number;
  headers: Record<string, string>;
  /** Null unless the request is authentic and about a parcel. */
  news: ParcelNews | null;
}
