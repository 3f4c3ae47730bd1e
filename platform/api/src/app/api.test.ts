import { expect, test } from "vitest";
import { startApi } from "../../test/start-api";

test("an unknown call is a 404 problem", async () => {
  const { app } = await startApi();
  const reply = await app.inject("/api/v1/nothing");
  expect(reply.statusCode).toBe(404);
  expect(reply.headers["content-type"]).toContain("application/problem+json");
  expect(reply.json().code).toBe("not-found");
});
