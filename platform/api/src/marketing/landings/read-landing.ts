import {
  type Landing,
  MAX_TAG_BYTES,
  UTM_TAGS,
  type UtmTag,
} from "@poshak/admin-contracts/landings";
import { CLICK_CHANNELS } from "../../orders/landings";

/** For all the tags together, which travel in a cookie: proxies limit the size of a reply's headers. */
const MAX_BYTES = 900;
/** A click id that was cut or cleaned would be a wrong one, so an unfit one is left out. */
const CLICK_ID = /^[\w.-]{1,500}$/;
/** Control characters, line breaks, and the marks that turn the direction of the text around. */
const UNSEEN = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** What a link's query says of its advert, if anything. Whatever it holds, nothing is refused. */
export function readLanding(query: URLSearchParams, landedAt: number): Landing | undefined {
  let room = MAX_BYTES;
  const pairs = Object.entries(UTM_TAGS).map(([tag, parameter]) => {
    const text = tidy(query.get(parameter) ?? "", Math.min(room, MAX_TAG_BYTES));
    room -= Buffer.byteLength(text);
    return [tag, text || null];
  });
  const clickKind = Object.keys(CLICK_CHANNELS).find((kind) =>
    CLICK_ID.test(query.get(kind) ?? ""),
  );
  if (room === MAX_BYTES && !clickKind) return undefined;
  return {
    ...(Object.fromEntries(pairs) as Record<UtmTag, string | null>),
    clickKind: clickKind ?? null,
    clickId: clickKind ? query.get(clickKind) : null,
    landedAt,
  };
}

/** One line of at most so many bytes, which never ends in part of a character. */
export function tidy(text: string, bytes: number): string {
  const line = text.replace(UNSEEN, " ").trim().normalize("NFC");
  const kept = Buffer.alloc(bytes);
  return kept.toString("utf8", 0, kept.write(line)).trimEnd();
}
