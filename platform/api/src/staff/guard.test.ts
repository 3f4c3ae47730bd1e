import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { FastifyInstance, InjectOptions } from "fastify";
import { expect, test } from "vitest";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

const WAYS_IN = ["POST /api/v1/admin/session", "POST /api/v1/admin/setup"];

/** The API, with every admin route that Fastify registered, listed in OpenAPI or not. */
async function startWithRoutes() {
  const routes: { method: InjectOptions["method"]; url: string; ownerOnly: boolean }[] = [];
  const watch = (message: unknown) => {
    (message as { fastify: FastifyInstance }).fastify.addHook("onRoute", (route) => {
      if (!route.url.includes("/admin")) return;
      for (const method of [route.method].flat() as InjectOptions["method"][]) {
        const url = route.url.replace(/:\w+|\*/g, "1");
        routes.push({ method, url, ownerOnly: route.config?.ownerOnly === true });
      }
    });
  };
  subscribe("fastify.initialization", watch);
  const api = await startApi();
  unsubscribe("fastify.initialization", watch);
  expect(routes.length).toBeGreaterThan(5);
  return { api, routes };
}

test("every admin route but the two ways in is closed to the signed-out", async () => {
  const { api, routes } = await startWithRoutes();
  for (const cookie of ["", "poshak_staff=made-up"]) {
    const open: string[] = [];
    for (const { method, url } of routes) {
      const reply = await api.app.inject({
        method,
        url,
        headers: { cookie, "x-poshak-admin": "1" },
      });
      if (reply.statusCode !== 401) open.push(`${method} ${url}`);
    }
    expect(open.sort()).toEqual(WAYS_IN);
  }
});

test("no admin route takes a change that another site could have sent", async () => {
  const { api, routes } = await startWithRoutes();
  const { headers } = await signIn(api);
  const forgeries = [{ cookie: headers.cookie }, { ...headers, "sec-fetch-site": "same-site" }];
  for (const { method, url } of routes.filter(({ method }) => !/GET|HEAD/.test(`${method}`))) {
    for (const forged of forgeries) {
      const reply = await api.app.inject({ method, url, headers: forged });
      expect(reply.json().code, `${method} ${url}`).toBe("cross-site");
    }
  }
});

test("staff are kept out of the owner's routes", async () => {
  const { api, routes } = await startWithRoutes();
  const { headers } = await signIn(api, "staff");
  const owners = routes.filter((route) => route.ownerOnly);
  expect(owners).toContainEqual({ method: "POST", url: "/api/v1/admin/staff", ownerOnly: true });
  for (const { method, url } of owners) {
    const reply = await api.app.inject({ method, url, headers });
    expect(reply.statusCode, `${method} ${url}`).toBe(403);
  }
});

test("a percent-encoded address is as closed as the plain one", async () => {
  const { app } = await startApi();
  expect((await app.inject("/api/v1/%61dmin/staff")).statusCode).toBe(401);
});

test("admin replies are never stored", async () => {
  const owner = await signIn(await startApi());
  const reply = await owner.get("/api/v1/admin/session");
  expect(reply.json()).toEqual({ id: owner.id, email: owner.email, role: "owner" });
  expect(reply.headers["cache-control"]).toBe("no-store");
});
