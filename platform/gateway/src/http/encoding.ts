import { promisify } from "node:util";
import { brotliCompress, brotliDecompressSync, constants, gunzipSync, gzip } from "node:zlib";
import { negotiate } from "@fastify/accept-negotiator";
import type { FastifyRequest } from "fastify";

export type Encoding = "br" | "gzip";

/** In order of preference, with the suffix of a build's ready-made copy. */
export const SUFFIXES: Record<Encoding, string> = { br: ".br", gzip: ".gz" };
export const ENCODINGS = Object.keys(SUFFIXES) as Encoding[];

/** For a page, `quick` takes a quarter of the time of `tight`, and gives a sixth more bytes. */
export type Effort = "quick" | "tight";
const LEVELS: Record<Effort, Record<Encoding, number>> = {
  quick: { br: 2, gzip: 2 },
  tight: { br: 5, gzip: 6 },
};
/** Room for a whole page, which then takes one trip to another thread. */
const CHUNK_BYTES = 48 * 1024;

export function chooseEncoding(request: FastifyRequest, offered: Encoding[]): Encoding | null {
  return negotiate(String(request.headers["accept-encoding"] ?? ""), offered);
}

/** At once, since for a page it costs less than the trip to another thread. */
export function decompress(content: Buffer, encoding: Encoding): Buffer {
  return encoding === "gzip" ? gunzipSync(content) : brotliDecompressSync(content);
}

export function compress(content: Buffer, encoding: Encoding, effort: Effort): Promise<Buffer> {
  const level = LEVELS[effort][encoding];
  if (encoding === "gzip") return promisify(gzip)(content, { level, chunkSize: CHUNK_BYTES });
  return promisify(brotliCompress)(content, {
    chunkSize: CHUNK_BYTES,
    params: {
      [constants.BROTLI_PARAM_QUALITY]: level,
      [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
    },
  });
}
