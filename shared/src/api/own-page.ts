import type { Locale } from "../contracts/locale";
import {
  type OwnPage,
  ownPageSchema,
  type StandardPage,
  standardPageSchema,
} from "../contracts/own-page";
import type { Api } from "../contracts/transport";
import { callOrNull } from "./call";

export type { ShownText } from "../contracts/own-page";

export function fetchOwnPage(api: Api, slug: string, locale: Locale): Promise<OwnPage | null> {
  return callOrNull(api, { path: `/api/v1/pages/${locale}`, query: { slug } }, ownPageSchema);
}

/** Null from an API that is older than the call. */
export function fetchStandardPage(
  api: Api,
  name: string,
  locale: Locale,
): Promise<StandardPage | null> {
  return callOrNull(api, { path: `/api/v1/standard-pages/${name}/${locale}` }, standardPageSchema);
}
