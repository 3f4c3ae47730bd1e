import { attempt, succeeds } from "./stored-text";

/** For values that need no escaping. A browser that blocks cookies may throw. */
export function readCookie(name: string): string | undefined {
  return attempt(() => new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1], undefined);
}

export function writeCookie(name: string, value: string, seconds: number): void {
  succeeds(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a newer browser
    document.cookie = `${name}=${value};path=/;max-age=${seconds};samesite=lax`;
  });
}
