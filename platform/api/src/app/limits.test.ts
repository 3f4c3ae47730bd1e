import { CSRF_HEADER } from "@poshak/admin-contracts/staff";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { expect, test } from "vitest";
import { operationsOf } from "../../test/fuzz/requests";
import type { Schema } from "../../test/fuzz/values";
import { addOrder, makeProduct } from "../../test/shopping";
import { startApi } from "../../test/start-api";

test.each([
  ["POST", "/api/Order/AddOrder", 60],
  ["POST", "/api/v1/order-attempts/settle", 60],
  ["GET", "/api/Order/GetOrderInfobyTracking", 240],
  ["GET", "/api/Order/GetOrderbyId", 240],
  ["POST", "/api/Master/AddContact", 30],
  ["POST", "/api/Subscription/AddSubscription", 30],
  ["POST", "/api/v1/admin/session", 30],
] as const)(
  "%s %s takes %i requests from one address, and then asks it to wait",
  async (method, url, limit) => {
    const { app } = await startApi({ RATE_LIMIT: "on" });
    const send = (remoteAddress: string) =>
      app.inject({ method, url, remoteAddress, headers: { [CSRF_HEADER]: "1" } });
    for (let sent = 0; sent < limit; sent++) {
      expect((await send("203.0.113.1")).statusCode).not.toBe(429);
    }
    const refused = await send("203.0.113.1");
    expect(refused.json()).toMatchObject({ status: 429, code: "too-many-requests" });
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(0);
    expect((await send("203.0.113.2")).statusCode).not.toBe(429);
  },
);

test("an order with too many lines or too long a text is refused, and takes no stock", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api, { stock: { M: 100 } });
  const lines = Array(ORDER_LIMITS.lines + 1).fill(shirt.line());
  const Shipment = { COMMENTS: "x".repeat(ORDER_LIMITS.note + 1) };
  expect(await addOrder(api, lines)).toMatchObject({ status: 400 });
  expect(await addOrder(api, [shirt.line()], { Shipment })).toMatchObject({ status: 400 });
  expect(await shirt.stock()).toEqual({ M: 100 });
});

function unbounded(schema: Schema, at: string): string[] {
  const isFreeText = schema.type === "string" && !(schema.enum || schema.const || schema.format);
  const isOpen = isFreeText
    ? !schema.maxLength && !schema.pattern
    : schema.items && !schema.maxItems;
  return [
    ...(isOpen ? [at] : []),
    ...[...(schema.anyOf ?? schema.oneOf ?? []), schema.items ?? []]
      .flat()
      .flatMap((inner) => unbounded(inner, at)),
    ...Object.entries<Schema>(schema.properties ?? {}).flatMap(([name, inner]) =>
      unbounded(inner, `${at} ${name}`),
    ),
  ];
}

test("every text and list in a body that the public can send has a stated maximum", async () => {
  const { app } = await startApi();
  const open = operationsOf((await app.inject("/api/openapi.json")).json())
    .filter(({ path }) => !path.startsWith("/api/v1/admin"))
    .flatMap(({ path, schema }) =>
      unbounded(schema.requestBody?.content["application/json"].schema ?? {}, path),
    );
  expect(open).toEqual([]);
});
