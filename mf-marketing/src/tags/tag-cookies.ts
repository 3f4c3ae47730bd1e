import type { CookiePair } from "./protocol";

const NAME = /^_(fbp|fbc|ga|ga_\w+|gcl_\w+)$/;
const VALUE = /^[^;\s]*$/;
/** With more, a browser could drop the shop's own cookies, or a proxy refuse its requests. */
const MOST = { cookies: 12, characters: 2000 };

/** The sandbox has no cookies. The page keeps the tags' own for it, and shows it no others. */
export function tagCookies(): CookiePair[] {
  const pairs = [...document.cookie.matchAll(/([^=; ]+)=([^;]*)/g)];
  return pairs.flatMap(([, name = "", value = ""]) => (NAME.test(name) ? [[name, value]] : []));
}

export function keepTagCookie(name: string, value: string, seconds: number): void {
  if (!NAME.test(name) || !VALUE.test(value)) return;
  const kept = [...tagCookies().filter(([other]) => other !== name), [name, value]];
  const fits = kept.length <= MOST.cookies && kept.flat().join("").length <= MOST.characters;
  const isErased = seconds <= 0;
  if (!fits && !isErased) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a newer browser
  document.cookie = `${name}=${value};path=/;max-age=${Math.round(seconds)};samesite=lax`;
}

export function eraseTagCookies(): void {
  for (const [name] of tagCookies()) keepTagCookie(name, "", 0);
}
