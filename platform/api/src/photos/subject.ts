import multipart from "@fastify/multipart";
import { cutSchema } from "@poshak/admin-contracts/banners";
import { cropSchema, framingSchema, storedPhotoSchema } from "@poshak/admin-contracts/photo-crop";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { notFound } from "../kernel/refusal";
import { cropPhoto, readFraming } from "./crop-photo";
import { encodeNextPhoto } from "./encode-next-photo";
import { findPhotoFile } from "./find-photo-file";
import { PHOTO_ID } from "./photo-keys";
import { readUpload } from "./read-upload";
import { cutBanner, storeBanner } from "./store-banner";
import { storeLogo } from "./store-logo";
import { storePhoto } from "./store-photo";
import { videoRoutes } from "./video-routes";

const STORES = { photo: storePhoto, logo: storeLogo, banner: storeBanner };
const photoParams = z.object({ id: z.string().check(z.regex(PHOTO_ID)) });

export const photosSubject: Subject = async (app, context) => {
  await app.register(multipart);
  context.jobs.add({ name: "encode-photos", everyMs: 1000, work: () => encodeNextPhoto(context) });

  app.post(
    "/api/v1/admin/photos",
    {
      // Read first, so that a repeat is known by its file.
      preHandler: async (request) => {
        request.body = await readUpload(request);
      },
      schema: {
        summary: "Store a product photo, a logo or a banner, sent as one multipart file",
        querystring: z.object({ kind: z._default(z.enum(["photo", "logo", "banner"]), "photo") }),
        response: { 201: storedPhotoSchema },
      },
    },
    async (request, reply) => {
      const url = await STORES[request.query.kind](context, request.body as Buffer);
      return reply.code(201).send({ url });
    },
  );

  app.get(
    "/api/v1/admin/photos/:id",
    {
      schema: {
        summary: "How a photo is cropped, and from what",
        params: photoParams,
        response: { 200: framingSchema },
      },
    },
    ({ params }) => readFraming(context, params.id),
  );

  app.post(
    "/api/v1/admin/photos/:id/crops",
    {
      schema: {
        summary: "Store another crop of a photo, at an address of its own",
        params: photoParams,
        body: cropSchema,
        response: { 201: storedPhotoSchema },
      },
    },
    async ({ params, body }, reply) =>
      reply.code(201).send({ url: await cropPhoto(context, params.id, body) }),
  );

  app.post(
    "/api/v1/admin/photos/:id/cuts",
    {
      schema: {
        summary: "Store any rectangle of a photo as a banner",
        params: photoParams,
        body: cutSchema,
        response: { 201: storedPhotoSchema },
      },
    },
    async ({ params, body }, reply) =>
      reply.code(201).send({ url: await cutBanner(context, params.id, body) }),
  );

  videoRoutes(app, context);

  app.get(
    "/photos/:id/:file",
    {
      schema: {
        summary: "A photo in one width and format, such as 750.avif",
        params: z.object({ id: z.string(), file: z.string() }),
      },
    },
    async ({ params: { id, file } }, reply) => {
      const found = PHOTO_ID.test(id) && (await findPhotoFile(context, id, file));
      if (!found) throw notFound("This photo");
      return reply
        .type(found.type)
        .header("cache-control", found.cacheControl)
        .header("cross-origin-resource-policy", "cross-origin")
        .send(found.content);
    },
  );
};
