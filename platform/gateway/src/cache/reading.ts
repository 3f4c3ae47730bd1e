import { createHash } from "node:crypto";
import { TAGS_HEADER } from "poshak/internal/federation/cache-tags";
import type { ApiReply, ApiRequest } from "poshak/shared/contracts/transport";

/** They differ between two replies that say the same. */
const INCIDENTAL_HEADER = new RegExp(`^(date|x-request-id|x-ratelimit-.*|${TAGS_HEADER})$`);

export interface Moment {
  /** By the shop's clock, for ages. */
  at: number;
  /** By a clock that never stands still or steps back, for what came first. */
  order: number;
}

/** One call to the API, and what it said. */
export interface Reading {
  request: ApiRequest;
  asked: Moment;
  /** Missing if the API failed, or has yet to answer. */
  answer?: { digest: string; tags: string[] } | undefined;
}

export function momentOf(now: () => number): Moment {
  return { at: now(), order: performance.now() };
}

export function answerOf({ status, headers, body }: ApiReply): Reading["answer"] {
  if (status >= 500 || status === 429) return undefined;
  const telling = Object.entries(headers).filter(([name]) => !INCIDENTAL_HEADER.test(name));
  const content = JSON.stringify([status, telling, body]);
  return {
    digest: createHash("sha256").update(content).digest("base64"),
    tags: headers[TAGS_HEADER]?.split(" ") ?? [],
  };
}
