import { randomUUID } from "node:crypto";
import { CSRF_HEADER, type Role } from "@poshak/admin-contracts/staff";
import type { InjectOptions } from "fastify";
import { SESSION_COOKIE, startSession } from "../src/staff/sessions";
import type { TestApi } from "./start-api";

/**
 * A new login with a session of 30 days on the test's clock. It has no password, which spares
 * each test the slow hash. For uploads, pass `headers` to `app.inject`.
 */
export async function signIn(api: TestApi, role: Role = "owner") {
  const email = `${role}-${randomUUID().slice(0, 8)}@shop.example`;
  const { id } = await api.db
    .insertInto("staff")
    .values({ email, role, passwordHash: "", createdAt: api.now() })
    .returning("id")
    .executeTakeFirstOrThrow();
  const cookie = `${SESSION_COOKIE}=${await startSession(api, id)}`;
  const headers = { cookie, [CSRF_HEADER]: "1" };
  const send = (method: InjectOptions["method"]) => (url: string, payload?: object) =>
    api.app.inject({ method, url, headers, payload });
  return {
    id,
    email,
    headers,
    get: send("GET"),
    post: send("POST"),
    put: send("PUT"),
    patch: send("PATCH"),
    delete: send("DELETE"),
  };
}

export type SignedIn = Awaited<ReturnType<typeof signIn>>;
