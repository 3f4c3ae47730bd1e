import type { LightMyRequestResponse } from "fastify";
import { expect, test } from "vitest";
import { signIn } from "../../test/sign-in";
import { startApi, type TestApi } from "../../test/start-api";
import { addOrResetStaff } from "./add-or-reset-staff";
import { issueSetupPath } from "./setup-link";

const SESSION = "/api/v1/admin/session";
const login = { email: "owner@shop.example", password: "a long password" };
const headers = { "x-poshak-admin": "1" };

const tryPassword = (api: TestApi, payload = login, remoteAddress = "127.0.0.1") =>
  api.app.inject({ method: "POST", url: SESSION, headers, payload, remoteAddress });
const setUp = (api: TestApi, payload: object) =>
  api.app.inject({ method: "POST", url: "/api/v1/admin/setup", headers, payload });
const cookiesOf = (reply: LightMyRequestResponse) => ({ poshak_staff: reply.cookies[0]!.value });
const isSignedIn = async (api: TestApi, reply: LightMyRequestResponse) =>
  (await api.app.inject({ url: SESSION, cookies: cookiesOf(reply) })).statusCode === 200;

async function shopWithOwner() {
  const api = await startApi();
  await addOrResetStaff(api, login);
  return api;
}

test("set-up links create one owner, however many use them at once", async () => {
  const api = await startApi();
  const paths = [await issueSetupPath(api), await issueSetupPath(api)];
  expect((await setUp(api, { ...login, token: "guess" })).statusCode).toBe(403);

  const replies = await Promise.all(
    paths.map((path, n) => setUp(api, { ...login, email: `${n}@a.b`, token: path!.split("=")[1] })),
  );
  expect(replies.map((reply) => reply.statusCode).sort()).toEqual([200, 409]);
  expect(await isSignedIn(api, replies.find((reply) => reply.statusCode === 200)!)).toBe(true);
  expect(await issueSetupPath(api)).toBeNull();
});

test("a set-up link is dead once the command line has made the owner", async () => {
  const api = await startApi();
  const token = (await issueSetupPath(api))!.split("=")[1];
  expect(await addOrResetStaff(api, login)).toMatchObject({ role: "owner", added: true });
  expect((await setUp(api, { ...login, email: "late@a.b", token })).json().code).toBe("has-owner");
});

test("signing in sets a cookie that scripts, other sites and the database do not hold", async () => {
  const api = await shopWithOwner();
  const reply = await tryPassword(api, { ...login, email: " Owner@Shop.example " });
  expect(reply.cookies[0]).toMatchObject({ httpOnly: true, sameSite: "Strict", secure: true });
  const stored = await api.db.selectFrom(["staff", "staffSessions"]).selectAll().execute();
  expect(stored[0]?.passwordHash).toMatch(/^scrypt\$32768\$/);
  expect(JSON.stringify(stored)).not.toContain(reply.cookies[0]!.value);
});

test("a session ends on signing out, or after 30 days", async () => {
  const api = await shopWithOwner();
  const [phone, laptop] = [await tryPassword(api), await tryPassword(api)];
  await api.app.inject({ method: "DELETE", url: SESSION, headers, cookies: cookiesOf(phone) });
  expect([await isSignedIn(api, phone), await isSignedIn(api, laptop)]).toEqual([false, true]);
  api.clock.now += 30 * 86_400_000;
  expect(await isSignedIn(api, laptop)).toBe(false);
});

test("a wrong password and an unknown address get the same reply", async () => {
  const api = await shopWithOwner();
  const wrong = await tryPassword(api, { ...login, password: "wrong" });
  const unknown = await tryPassword(api, { ...login, email: "nobody@shop.example" });
  expect([wrong.statusCode, wrong.body]).toEqual([401, unknown.body]);
});

test("an address gets five tries in 15 minutes, even at once, and locks nobody else out", async () => {
  const api = await shopWithOwner();
  const guess = () => tryPassword(api, { ...login, password: "wrong" });
  const replies = await Promise.all(Array.from({ length: 60 }, guess));
  expect(replies.filter((reply) => reply.statusCode === 401)).toHaveLength(5);
  expect((await tryPassword(api)).json().detail).toBe("Too many tries. Try again in 15 min.");
  expect((await tryPassword(api, login, "127.0.0.2")).statusCode).toBe(200);
});

test("a login that many addresses have tried opens again after 15 minutes", async () => {
  const api = await shopWithOwner();
  await tryPassword(api, { ...login, password: "wrong" });
  await api.db.updateTable("passwordAttempts").set({ count: 50 }).execute();
  expect((await tryPassword(api, login, "127.0.0.2")).statusCode).toBe(429);
  api.clock.now += 15 * 60_000;
  expect((await tryPassword(api)).statusCode).toBe(200);
});

test("changing a password needs the current one, and signs other devices out", async () => {
  const api = await shopWithOwner();
  const [phone, laptop] = [await tryPassword(api), await tryPassword(api)];
  const change = (current: string) =>
    api.app.inject({
      method: "PUT",
      url: "/api/v1/admin/password",
      headers,
      cookies: cookiesOf(phone),
      payload: { current, password: "another long one" },
    });
  expect((await change("wrong")).json().problems[0].field).toBe("current");
  expect(await isSignedIn(api, await change(login.password))).toBe(true);
  expect(await isSignedIn(api, laptop)).toBe(false);
  expect((await tryPassword(api)).statusCode).toBe(401);
});

test("a login that is switched off is signed out, stays listed and comes back on reset", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const { id } = (await owner.post("/api/v1/admin/staff", { ...login, role: "staff" })).json();
  const session = await tryPassword(api);
  await owner.patch(`/api/v1/admin/staff/${id}`, { active: false });
  expect(await isSignedIn(api, session)).toBe(false);
  expect((await tryPassword(api)).statusCode).toBe(401);
  expect((await owner.get("/api/v1/admin/staff")).json()[1]).toMatchObject({ id, active: false });

  expect(await addOrResetStaff(api, login)).toMatchObject({ id, role: "staff", added: false });
  expect((await tryPassword(api)).statusCode).toBe(200);
});

test("two owners cannot remove each other at once", async () => {
  const api = await startApi();
  const [first, second] = [await signIn(api), await signIn(api)];
  const replies = await Promise.all([
    first.patch(`/api/v1/admin/staff/${second.id}`, { active: false }),
    second.patch(`/api/v1/admin/staff/${first.id}`, { role: "staff" }),
  ]);
  expect(replies.filter((reply) => reply.statusCode === 200)).toHaveLength(1);
});
