import { isDeepStrictEqual } from "node:util";
import { type Part, readPart } from "./part";

const EVERY_MS = 500;

/**
 * Calls `onChange`, one call at a time, when the part's pages, slots, start or needs have changed.
 * A layout that cannot be read, as while a page lacks its view, is reported once and waited out.
 * Returns a function that ends this.
 */
export function followPart(
  first: Part,
  onChange: (part: Part) => Promise<void>,
): () => Promise<void> {
  let known = first;
  let reported = "";
  let looking: Promise<void> | undefined;

  async function look(): Promise<void> {
    try {
      const part = readPart(first.root);
      reported = "";
      if (isDeepStrictEqual(part, known)) return;
      known = part;
      await onChange(part);
    } catch (error) {
      const { message } = error as Error;
      if (message !== reported) console.error(message);
      reported = message;
    }
  }

  const timer = setInterval(() => {
    looking ??= look().finally(() => {
      looking = undefined;
    });
  }, EVERY_MS);
  return async () => {
    clearInterval(timer);
    await looking;
  };
}
