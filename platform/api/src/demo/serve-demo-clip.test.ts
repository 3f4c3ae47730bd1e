import { expect, test } from "vitest";
import { startApi } from "../../test/start-api";

test("the demo clip is served whole, or in the ranges that Safari asks for", async () => {
  const { app } = await startApi();
  const get = (headers = {}) => app.inject({ url: "/demo/clip.mp4", headers });
  const whole = await get();
  const size = whole.rawPayload.length;
  expect(whole.headers).toMatchObject({ "content-type": "video/mp4", "accept-ranges": "bytes" });

  const part = await get({ range: "bytes=4-7" });
  expect([part.statusCode, part.body]).toEqual([206, "ftyp"]);
  expect(part.headers["content-range"]).toBe(`bytes 4-7/${size}`);
  expect((await get({ range: "bytes=-10" })).rawPayload).toEqual(whole.rawPayload.subarray(-10));
  expect((await get({ range: `bytes=${size}-` })).statusCode).toBe(416);
  expect((await get({ "if-none-match": whole.headers.etag })).statusCode).toBe(304);
});

test.each([
  ["poster-640.webp", "image/webp"],
  ["poster-960.webp", "image/webp"],
  ["poster-1280.webp", "image/webp"],
  ["poster-1280.jpg", "image/jpeg"],
])("the clip has %s", async (file, type) => {
  const { app } = await startApi();
  const reply = await app.inject(`/demo/${file}`);
  expect([reply.statusCode, reply.headers["content-type"]]).toEqual([200, type]);
});
