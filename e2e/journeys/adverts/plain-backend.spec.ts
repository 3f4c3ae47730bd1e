import { expect } from "@playwright/test";
import { test } from "../outside-api/backend-test";

test.skip(!process.env.LONG);

test("with only the core calls, an advert's link sets no cookie", { tag: "@shell" }, async ({
  request,
}) => {
  const reply = await request.get("/?utm_source=facebook&fbclid=abc");
  expect([reply.status(), reply.headers()["set-cookie"]]).toEqual([200, undefined]);
});
