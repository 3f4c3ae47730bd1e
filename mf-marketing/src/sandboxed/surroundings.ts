import type { Address } from "../reports/address";
import type { CookiePair, FromSandbox } from "../tags/protocol";

/** For a cookie that names no lifetime. */
const SESSION_SECONDS = 1800;

type Cookie = Omit<Extract<FromSandbox, { kind: "cookie" }>, "kind">;

const jar = new Map<string, string>();

/** Taken before the tags hook it, or each would count a second view of every page. */
const replaceState = history.replaceState.bind(history);

/** The Pixel reports the address of its own document, and takes no other. */
export function showAddress({ path, query, title }: Address): void {
  document.title = title;
  try {
    replaceState(null, "", location.origin + path + query);
  } catch {
    // Some browsers let a sandbox change only its query.
    replaceState(null, "", `?${new URLSearchParams({ page: path })}${query.replace("?", "&")}`);
  }
}

export function takeCookies(cookies: CookiePair[]): void {
  for (const [name, value] of cookies) jar.set(name, value);
}

/**
 * Gives the tags what they expect of a page, where a sandbox has nothing or throws. The referrer
 * stays empty, because in a frame both tags take it for the site that they are on.
 */
export function standInForPage(keep: (cookie: Cookie) => void): void {
  // The shop reports a page that Back restores, if it still may. The Pixel would do so regardless.
  addEventListener("pageshow", (event) => event.stopImmediatePropagation(), true);
  Object.defineProperties(document, {
    cookie: {
      get: () => [...jar].map((pair) => pair.join("=")).join("; "),
      set(text: string) {
        const cookie = parseCookie(text);
        if (cookie.seconds > 0) jar.set(cookie.name, cookie.value);
        else jar.delete(cookie.name);
        keep(cookie);
      },
    },
  });
  Object.defineProperties(window, {
    // Google's script uses no cookies where this is "null".
    origin: { value: location.origin },
    localStorage: { value: memoryStorage() },
    sessionStorage: { value: memoryStorage() },
  });
}

function parseCookie(text: string): Cookie {
  const [, name = "", value = ""] = /^\s*([^=;]*)=([^;]*)/.exec(text) ?? [];
  const maxAge = /;\s*max-age=(-?\d+)/i.exec(text)?.[1];
  const expires = Date.parse(/;\s*expires=([^;]+)/i.exec(text)?.[1] ?? "");
  const untilExpiry = Number.isNaN(expires) ? SESSION_SECONDS : (expires - Date.now()) / 1000;
  return { name, value, seconds: maxAge ? Number(maxAge) : untilExpiry };
}

function memoryStorage(): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}
