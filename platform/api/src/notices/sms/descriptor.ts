import type * as z from "zod/mini";
import type { ApiSettings } from "../../kernel/settings";

/** The shapes of all gateways' settings. Each gateway adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: no gateway is known here.
export interface GatewaySettings {}

/** Why a gateway turns a text down. `language`: this sender's name may send only Bangla. */
export type Cause = "number" | "content" | "language" | "balance" | "key" | "sender" | "address";

export type Verdict =
  | { isTaken: true; receipt: string | null }
  | { isTaken: false; cause: Cause | undefined; words: string };

export interface Account {
  url: string;
  /** Struck from whatever the gateway says. */
  secret: string;
  /** The form that sends a text to a number such as `8801712345678`. */
  formFor(number: string, text: string): Record<string, string>;
}

/** All that the rest of the code knows about an SMS gateway. */
export interface GatewayDescriptor {
  id: string;
  name: string;
  settings: z.core.$ZodShape;
  /** The settings without which it has no account. */
  needs: string[];
  account(settings: ApiSettings): Account | undefined;
  /** Judges a reply by its body, whatever its status. Undefined if it says nothing clear. */
  read(reply: unknown): Verdict | undefined;
}
