import { MAX_VIDEO_BYTES, VIDEO_TOO_LARGE, VIDEOS_PATH } from "@poshak/admin-contracts/banners";
import { storedPhotoSchema } from "@poshak/admin-contracts/photo-crop";
import { LRUCache } from "lru-cache";
import * as z from "zod/mini";
import type { ApiApp, ShopData } from "../kernel/context";
import { notFound, Refusal } from "../kernel/refusal";
import { FOR_EVER } from "./find-photo-file";
import { PHOTO_ID, photoKey } from "./photo-keys";
import { readUpload } from "./read-upload";
import { storeVideo, VIDEO_FILE } from "./store-video";

const LIMIT = {
  bytes: MAX_VIDEO_BYTES,
  refusal: () => new Refusal("video-too-large", VIDEO_TOO_LARGE, { status: 413 }),
};

export function videoRoutes(app: ApiApp, shop: ShopData): void {
  // The store reads whole files, and a player asks for many small parts of one.
  const videos = new LRUCache<string, Buffer>({
    maxSize: 3 * MAX_VIDEO_BYTES,
    sizeCalculation: (video) => video.length,
    ttl: 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => (await shop.files.get(photoKey(id, VIDEO_FILE))) ?? undefined,
  });

  app.post(
    VIDEOS_PATH,
    {
      config: { ownerOnly: true },
      preHandler: async (request) => {
        request.body = await readUpload(request, LIMIT);
      },
      schema: {
        summary: "Store an MP4 video, sent as one multipart file",
        response: { 201: storedPhotoSchema },
      },
    },
    async ({ body }, reply) =>
      reply.code(201).send({ url: await storeVideo(shop, body as Buffer) }),
  );

  app.get(
    `/${photoKey(":id", VIDEO_FILE)}`,
    { schema: { summary: "A video, or a range of it", params: z.object({ id: z.string() }) } },
    async ({ params: { id }, headers }, reply) => {
      const video = PHOTO_ID.test(id) && (await videos.fetch(id));
      if (!video) throw notFound("This video");
      const range = readRange(headers.range ?? "", video.length);
      if (range && range.first > range.last) {
        return reply.code(416).header("content-range", `bytes */${video.length}`).send();
      }
      reply.type("video/mp4").headers({ "accept-ranges": "bytes", "cache-control": FOR_EVER });
      if (!range) return reply.send(video);
      return reply
        .code(206)
        .header("content-range", `bytes ${range.first}-${range.last}/${video.length}`)
        .send(video.subarray(range.first, range.last + 1));
    },
  );
}

/** Null for anything but a single range, which HTTP lets a server answer with the whole file. */
function readRange(header: string, size: number): { first: number; last: number } | null {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  if (from) return { first: Number(from), last: Math.min(Number(to || size), size - 1) };
  return to ? { first: Math.max(0, size - Number(to)), last: size - 1 } : null;
}
