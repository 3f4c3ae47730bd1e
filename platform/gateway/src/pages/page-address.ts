const TRACKING_PARAMETER = /^(fbclid|gclid|utm_\w*)(=|$)/;

/** Sets apart the parameters that differ for every click on an advert and change no page. */
export function splitTracking(url: string): { url: string; tracking: string[] } {
  const queryAt = url.indexOf("?");
  if (queryAt < 0) return { url, tracking: [] };
  const pairs = url.slice(queryAt + 1).split("&");
  const others = pairs.filter((pair) => pair && !TRACKING_PARAMETER.test(pair));
  return {
    url: withParameters(url.slice(0, queryAt), others),
    tracking: pairs.filter((pair) => TRACKING_PARAMETER.test(pair)),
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
