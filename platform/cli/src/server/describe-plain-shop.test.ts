import { gzipSync } from "node:zlib";
import proxy from "@fastify/http-proxy";
import Fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { describePlainShop } from "./describe-plain-shop";

/** A shop in front of a backend that gives one answer to every call. */
async function inFrontOf(status: number, body: string) {
  const backend = Fastify().get("/*", (_request, reply) =>
    reply.code(status).type("text/html").header("content-encoding", "gzip").send(gzipSync(body)),
  );
  const app = Fastify();
  onTestFinished(() => app.close().then(() => backend.close()));
  describePlainShop(app, { SHOP_NAME: "Tant", SHOP_PHONE: "01000-111222" });
  await app.register(proxy, { upstream: await backend.listen({ host: "127.0.0.1", port: 0 }) });
  return app;
}

test("the settings name a shop whose backend cannot, and its extras stay hidden", async () => {
  const app = await inFrontOf(404, "No such page");
  const reply = await app.inject("/api/v1/shop");
  expect([reply.statusCode, reply.headers["content-encoding"]]).toEqual([200, undefined]);
  expect(reply.json()).toMatchObject({
    name: "Tant",
    contacts: { phone: "01000-111222", email: "" },
    features: { extras: false },
  });
  expect((await app.inject("/api/v1/other")).statusCode).toBe(404);
});

test.each([200, 500])("a backend's own answer of %i is passed on", async (status) => {
  const reply = await (await inFrontOf(status, "Its own")).inject("/api/v1/shop");
  expect([reply.statusCode, reply.rawPayload]).toEqual([status, gzipSync("Its own")]);
});
