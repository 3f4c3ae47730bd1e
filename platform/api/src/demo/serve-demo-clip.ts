import { send } from "@fastify/send";
import type { ApiApp, ShopData } from "../kernel/context";
import { notFound } from "../kernel/refusal";
import { CLIP_FILE, POSTERS, posterFile } from "./demo-clip";

const FILES = [CLIP_FILE, ...POSTERS.map(posterFile)];

/** The home page's default video and its poster. Safari plays a video only through ranges. */
export function serveDemoClip(app: ApiApp, { demoDir }: ShopData): void {
  for (const file of FILES) {
    app.get(`/demo/${file}`, { schema: { hide: true } }, async (request, reply) => {
      const sent = await send(request.raw, `/${file}`, { root: demoDir, maxAge: "7d" });
      if (sent.statusCode === 404) throw notFound("This file");
      return reply.code(sent.statusCode).headers(sent.headers).send(sent.stream);
    });
  }
}
