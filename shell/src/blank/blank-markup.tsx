import { renderToStaticMarkup } from "react-dom/server";
import type { PageData } from "../screen/page-data";
import adoptAddress from "./adopt-address?inline-script";

export const BLANK_SCRIPT: string = adoptAddress;

/** A browser that runs no script cannot fill the page, so it asks for it again. */
export function blankHead({ shop }: PageData): string {
  const title = renderToStaticMarkup(<title>{shop.name}</title>);
  return `${title}<noscript><meta http-equiv="refresh" content="5"></noscript>`;
}
