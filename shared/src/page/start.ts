import type { Locale } from "../contracts/locale";
import type { Shop } from "../contracts/shop";
import type { Declared, Granted } from "./granted";

/** What the default export of a remote's `src/start.ts` is called with. */
export interface StartArgs<Messages = unknown, Needs extends Declared = Declared>
  extends Granted<Needs> {
  shop: Shop;
  locale: Locale;
  /** The remote's own, in the page's language. */
  messages: Messages;
}
