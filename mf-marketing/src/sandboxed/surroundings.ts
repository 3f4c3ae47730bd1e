import type { Address } from "../reports/address";
import type { FromSandbox, ToSandbox } from "../tags/protocol";

/** For a cookie that names no lifetime. */
const SESSION_SECONDS = 1800;

type Cookie = Omit<Extract<FromSandbox, { kind: "cookie" }>, "kind">;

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

/** Gives the tags what they expect of a page, where a sandbox has nothing or throws. */
export function standInForPage(
  { cookies, referrer }: Extract<ToSandbox, { kind: "load" }>,
  keep: (cookie: Cookie) => void,
): void {
  const jar = new Map(cookies);
  Object.defineProperties(document, {
    referrer: { value: referrer },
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
