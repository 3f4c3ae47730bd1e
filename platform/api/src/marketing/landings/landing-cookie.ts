import { type Landing, UTM_TAGS, type UtmTag } from "@poshak/admin-contracts/landings";
import { readLanding } from "./read-landing";

export const LANDING_COOKIE = "poshak_landing";
export const LANDING_SECONDS = 7 * 86_400;

const TAGS = Object.keys(UTM_TAGS) as UtmTag[];
/** Another instance's clock may be a little ahead. */
const CLOCK_SLACK_MS = 60_000;

/** A field on each line, in base64: escaped as in a link, Bangla would be over twice as long. */
export function toCookie(landing: Landing): string {
  const { landedAt, clickKind, clickId } = landing;
  const fields = [landedAt, clickKind, clickId, ...TAGS.map((tag) => landing[tag])];
  return Buffer.from(fields.join("\n")).toString("base64url");
}

/** Undefined after 7 days. A browser can send anything, so it is read as a link would be. */
export function fromCookie(cookie: string | undefined, now: number): Landing | undefined {
  if (!cookie) return undefined;
  const [time, clickKind = "", clickId = "", ...tags] = String(
    Buffer.from(cookie, "base64url"),
  ).split("\n");
  const age = now - Number(time);
  if (!Number.isInteger(age) || age < -CLOCK_SLACK_MS || age > LANDING_SECONDS * 1000) {
    return undefined;
  }
  const query = new URLSearchParams([[clickKind, clickId]]);
  for (const [at, tag] of TAGS.entries()) query.set(UTM_TAGS[tag], tags[at] ?? "");
  return readLanding(query, now - age);
}
