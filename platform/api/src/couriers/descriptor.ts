import type { AdminOrder, AdminParcel } from "@poshak/admin-contracts/orders";
import type * as z from "zod/mini";
import type { ApiSettings } from "../kernel/settings";
import type { ServiceReply } from "../outbox/errands/call-service";
import type { CourierService, WebhookReading, WebhookRequest } from "./service";

/** The shapes of all couriers' settings. Each courier adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: no courier is known here.
export interface CourierSettings {}

export interface CourierCall {
  path: string;
  /** A call without one is a GET. */
  body?: object;
  /** The courier may disown the keys in reply, when it only lacks what was asked for. */
  isLookUp?: boolean;
  /** A 429 then says nothing of other calls. */
  hasOwnAllowance?: boolean;
}

/** Sends a call with the shop's keys, unless the courier is stopped or has asked for a pause. */
export type Send = (call: CourierCall) => Promise<ServiceReply>;

/** Stops all calls, for a fault of the account that only a booking shows. Gives the error to throw. */
export type Stop = (reason: string) => Promise<Error>;

export interface Token {
  /** Empty where each call carries the keys, and signing in only proves them. */
  value: string;
  lastsMs: number;
}

/** How a courier's API is spoken to, with one shop's keys. */
export interface Account {
  url: string;
  /** Struck from whatever the courier says. */
  secrets: string[];
  /** Resolves to undefined if the courier refuses the keys. */
  signIn(send: Send): Promise<Token | undefined>;
  /** The token is undefined while signing in. */
  headers(token: string | undefined): Record<string, string>;
  /** Whether a reply turns down the token or the keys. */
  disowns(reply: ServiceReply): boolean;
  service(send: Send, stop: Stop): CourierService;
}

/** A parcel with its own number, lines and amount, and its order's address on one line. */
export type AddressedParcel = AdminOrder & AdminParcel & { fullAddress: string; storeName: string };

/** All that the rest of the code knows about a courier. */
export interface CourierDescriptor {
  /** In the sheet's address and file name, and after `--courier`. */
  id: string;
  name: string;
  /** Its upload sheet, by heading. */
  columns: Record<string, (parcel: AddressedParcel) => string | number>;
  phoneColumn: string;
  /** The courier's own rules; each is false when it is met. */
  faults(parcel: AddressedParcel): (string | false)[];
  /** What its row lacks and staff can still give the courier, if anything. */
  gap?(parcel: AddressedParcel): string | false;
  settings: z.core.$ZodShape;
  /** The settings without which it has no account. */
  needs: (keyof CourierSettings)[];
  /** The setting that holds what its webhooks must carry. */
  webhookSecret: keyof CourierSettings;
  account(settings: ApiSettings): Account | undefined;
  /** How many phones it may be asked about, given the parcels of the week's busiest day. */
  scoresPerDay?(parcels: number): number;
  readWebhook(settings: ApiSettings, request: WebhookRequest): WebhookReading;
}
