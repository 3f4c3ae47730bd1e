import type { ShopSettings } from "poshak/shared/contracts/shop";
import type { ApiContext } from "../kernel/context";
import type { MailLook } from "./render/mail-look";

/** What the outbox must know of the shop. It asks at each sending, so old mail follows a change. */
export interface Sender {
  shop(): Promise<ShopSettings>;
  look(): Promise<MailLook>;
  ownerAddresses(): Promise<string[]>;
}

export interface OutboxContext extends ApiContext {
  sender: Sender;
}

/** All that sending needs, so that it can also run where the rest of the API does not. */
export type SendingContext = Pick<
  OutboxContext,
  "db" | "now" | "log" | "jobs" | "settings" | "publicUrl" | "sender"
>;
