import type { Locale } from "poshak/shared/contracts/locale";
import type { Shop } from "poshak/shared/contracts/shop";
import type { Slots } from "../slots/place";
import type { Remote } from "./directory";
import type { Outcome, Screen } from "./screen";

export const PAGE_DATA_ID = "page-data";
export const ROOT_ID = "shop";

/** What the server hands to the browser, as JSON in the document. */
export interface PageData {
  /** The address that was rendered, which lacks the tracking parameters that the cache ignores. */
  pathname: string;
  search: string;
  origin: string;
  locale: Locale;
  shop: Shop;
  /** False when the API did not answer, and `shop` holds only defaults. */
  shopKnown: boolean;
  screen: Screen;
  slots: Slots;
  /** What became of the fillers on this page, by the key of their place. */
  fillers: Record<string, Outcome>;
  /** In development and previews, which can outline the slots. */
  outlined: boolean;
  /** A tab keeps these releases for as long as it is open. */
  remotes: Remote[];
  /** `versions` are those of the libraries that it shares, by package. */
  shell: Pick<Remote, "name" | "release" | "baseUrl"> & { versions: Record<string, string> };
}
