import type { Locale } from "../contracts/locale";

type Data = Record<string, string | number | boolean | null | undefined>;

/** What a button or a form does when it is used before its view is live. */
export interface EarlyAction {
  /** The file in `src/intents` that applies it. */
  intent: string;
  data?: Data;
  /** Keys that take their value at the tap: from the form's fields, or from a checked `earlyChoice`. */
  takes?: string[] | undefined;
  /** Unless each of these keys has a value that matches, the tap is replayed and not recorded. */
  needs?: Record<string, RegExp>;
  /** How the tap is acknowledged at once. */
  shows: /** The data has a cart line's `productId`, `variantId` and `size`, which the bag counts. */
    | { bag: true }
    /** The button is pressed while the list under this storage key has an entry with `data.id`. */
    | { toggle: string }
    | { notice: string; resetsForm?: boolean };
}

/** What the default export of a file in `src/intents` is called with. */
export interface Intent<Given, Messages> {
  /** The same on every try, so it serves as an idempotency key. */
  id: string;
  /** A toggle's data also has `pressed`: the state that the shopper asked for. */
  data: Given;
  /** Those of the page that applies it, which may not be the page that recorded it. */
  locale: Locale;
  messages: Messages;
}

/** Attributes for a button or a `post` form. A shell that knows no intents replays the tap. */
export function earlyAction(action: EarlyAction): { "data-early": string; "data-intent": string } {
  const json = JSON.stringify(action, (_, value) =>
    value instanceof RegExp ? value.source : value,
  );
  return { "data-early": "", "data-intent": json };
}

/** Attributes for a radio button: what it gives to the early actions of its area while checked. */
export function earlyChoice(data: Data): { "data-choice": string } {
  return { "data-choice": JSON.stringify(data) };
}
