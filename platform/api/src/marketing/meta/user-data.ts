import { createHash } from "node:crypto";
import type { Landing } from "@poshak/admin-contracts/landings";
import type { Order } from "../../orders/tables";
import type { AdvertBuyer } from "../tables";

/** `fb.`, the domain's depth, the time in milliseconds, and the browser's or the click's id. */
const PIXEL_COOKIE = /^fb\.\d\.(\d{1,15})\.([\w.-]{1,600})$/;

/** What Meta matches a buyer by. Their contacts leave only as hashes. */
export function userData(order: Order, city: string | undefined, buyer: AdvertBuyer): object {
  const names = order.name
    .split(/[\s.]+/)
    .map(letters)
    .filter(Boolean);
  return {
    em: hashed(order.email?.trim().toLowerCase()),
    ph: hashed(`88${order.phone}`),
    fn: hashed(names[0]),
    ln: hashed(names.slice(1).at(-1)),
    ct: hashed(city && letters(city)),
    country: hashed("bd"),
    client_user_agent: buyer.userAgent,
    client_ip_address: buyer.address,
    fbp: buyer.fbp ?? undefined,
    fbc: buyer.fbc ?? undefined,
  };
}

/** From the Pixel's cookies, or else from the landing, as when the Pixel is blocked. */
export function pixelIds(
  { _fbp = "", _fbc = "" }: Record<string, string | undefined>,
  landing: Landing | undefined,
): Pick<AdvertBuyer, "fbp" | "fbc"> {
  const fbp = PIXEL_COOKIE.test(_fbp) ? _fbp : null;
  const [fbc = null, clickedAt = 0, clickId] = PIXEL_COOKIE.exec(_fbc) ?? [];
  const isNewer =
    landing?.clickKind === "fbclid" &&
    landing.clickId !== clickId &&
    landing.landedAt > Number(clickedAt);
  return { fbp, fbc: isNewer ? `fb.1.${landing.landedAt}.${landing.clickId}` : fbc };
}

/** Bangla's vowel signs are marks, not letters. */
function letters(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFC")
    .replace(/[^\p{L}\p{M}]/gu, "");
}

function hashed(text: string | undefined): string[] | undefined {
  return text ? [createHash("sha256").update(text).digest("hex")] : undefined;
}
