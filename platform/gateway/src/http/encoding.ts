import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { negotiate } from "@fastify/accept-negotiator";
import type { FastifyRequest } from "fastify";

export type Encoding = "br" | "gzip";

/** In order of preference, with the suffix of a build's ready-made copy. */
export const SUFFIXES: Record<Encoding, string> = { br: ".br", gzip: ".gz" };
export const ENCODINGS = Object.keys(SUFFIXES) as Encoding[];

/** The highest that costs about as little as gzip. */
const BROTLI_QUALITY = 5;

export function chooseEncoding(request: FastifyRequest, offered: Encoding[]): Encoding | null {
  return negotiate(String(request.headers["accept-encoding"] ?? ""), offered);
}

export function compress(content: Buffer, encoding: Encoding): Promise<Buffer> {
  if (encoding === "gzip") return promisify(gzip)(content);
  return promisify(brotliCompress)(content, {
    params: {
      [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY,
      [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
    },
  });
}
