import { TRACKING_PARAMETER } from "poshak/internal/federation/forwarding";
import { FRAMED_VIEW } from "poshak/internal/federation/release-path";

const isSetApart = (pair: string): boolean =>
  TRACKING_PARAMETER.test(pair) || pair.startsWith(`${FRAMED_VIEW}=`);

/** Sets apart the parameters that no render sees and every redirect keeps: an advert's or a frame's. */
export function splitTracking(url: string): { url: string; tracking: string[] } {
  const queryAt = url.indexOf("?");
  if (queryAt < 0) return { url, tracking: [] };
  const pairs = url.slice(queryAt + 1).split("&");
  const others = pairs.filter((pair) => pair && !isSetApart(pair));
  return {
    url: withParameters(url.slice(0, queryAt), others),
    tracking: pairs.filter(isSetApart),
  };
}

export function withParameters(url: string, pairs: string[]): string {
  if (pairs.length === 0) return url;
  return url.replace(/#|$/, (end) => `${url.includes("?") ? "&" : "?"}${pairs.join("&")}${end}`);
}

/** Fit for a Location header, and unable to lead to another site as `//host` would. */
export function localPath(url: string): string {
  const escaped = Buffer.from(url)
    .toString()
    .replace(/[^!-~]+/g, encodeURIComponent);
  return escaped.replace(/^[/\\]*/, "/");
}
