import multipart from "@fastify/multipart";
import * as z from "zod/mini";
import type { Subject } from "../core/context";
import { notFound } from "../core/refusal";
import { serveDemoClip } from "../demo/serve-demo-clip";
import { encodeNextPhoto } from "./encode-next-photo";
import { findPhotoFile } from "./find-photo-file";
import { readUpload } from "./read-upload";
import { storeLogo } from "./store-logo";
import { storePhoto } from "./store-photo";

const PHOTO_ID = /^[a-z0-9-]{1,100}$/;

export const photosSubject: Subject = async (app, context) => {
  await app.register(multipart);
  context.jobs.add({ name: "encode-photos", everyMs: 1000, work: () => encodeNextPhoto(context) });
  serveDemoClip(app, context);

  app.post(
    "/api/v1/admin/photos",
    {
      schema: {
        summary: "Store a product photo or a logo, sent as one multipart file",
        querystring: z.object({ kind: z._default(z.enum(["photo", "logo"]), "photo") }),
        response: { 201: z.object({ url: z.string() }) },
      },
    },
    async (request, reply) => {
      const store = request.query.kind === "logo" ? storeLogo : storePhoto;
      const url = await store(context, await readUpload(request));
      return reply.code(201).send({ url });
    },
  );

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
