import type { FastifyReply } from "fastify";
import { LRUCache } from "lru-cache";
import { TAGS_HEADER } from "poshak/internal/federation/cache-tags";
import type { LiveCatalog } from "./live-catalog";

const MAX_BYTES = 16 * 1024 * 1024;
const MAX_REPLY_BYTES = 256 * 1024;

export interface Answer<Body> {
  body: Body;
  /** For `X-Total-Count`. */
  total?: number;
  /** All that could change it. Without them, a cached page that shows it keeps asking again. */
  tags?: string[] | undefined;
}

interface StoredReply {
  version: number;
  json: Buffer;
  total: number | undefined;
  tags: string | undefined;
}

export type Respond = (
  reply: FastifyReply,
  answer: () => Promise<Answer<unknown>> | Answer<unknown>,
) => Promise<void>;

/** Answers from a fresh catalogue, and repeats the reply for as long as that is unchanged. */
export function respondingFrom(catalog: LiveCatalog): Respond {
  const replies = new LRUCache<string, StoredReply>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_REPLY_BYTES,
    sizeCalculation: ({ json }, url) => json.length + url.length,
  });

  return async (reply, answer) => {
    await catalog.refresh();
    const { version } = catalog;
    let stored = replies.get(reply.request.url);
    if (stored?.version !== version) {
      const { body, total, tags } = await answer();
      stored = { version, json: Buffer.from(JSON.stringify(body)), total, tags: tags?.join(" ") };
      replies.set(reply.request.url, stored);
    }
    if (stored.total !== undefined) reply.header("x-total-count", stored.total);
    if (stored.tags) reply.header(TAGS_HEADER, stored.tags);
    await reply.type("application/json; charset=utf-8").send(stored.json);
  };
}
