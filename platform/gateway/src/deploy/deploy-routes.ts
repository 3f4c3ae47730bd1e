import type { FastifyError, FastifyInstance, FastifyRequest } from "fastify";
import type { GateOptions } from "../gate/gate";
import { parse } from "../http/parse";
import { sendRefusal } from "../http/send-refusal";
import { invalidBuild } from "../refusal";
import { idOf } from "../release";
import type { Services } from "../services";
import { oversizedUpload, readArchive } from "../store/read-archive";
import { deploy, promote, rollBack, startCanary } from "../table/changes";
import * as contract from "./contract";
import type { Plan } from "./deployer";
import { readStatus } from "./read-status";
import {
  authenticate,
  issueToken,
  requireMainToken,
  requireParts,
  revokeToken,
  type TokenHolder,
} from "./tokens";

const HOLDER = "tokenHolder";
const holderOf = (request: FastifyRequest): TokenHolder => request.getDecorator(HOLDER);

/** The release commands' API. The token is checked before any body is read. */
export function deployRoutes(app: FastifyInstance, services: Services): void {
  app.decorateRequest(HOLDER, null);
  app.addHook("onRequest", async (request, reply) => {
    reply.header("cache-control", "no-store");
    request.setDecorator(
      HOLDER,
      await authenticate(services.context, request.headers.authorization),
    );
  });
  app.get("/status", () => readStatus(services));
  for (const routes of [uploadRoute, changeRoutes, tokenRoutes]) routes(app, services);
}

function uploadRoute(app: FastifyInstance, { store }: Services): void {
  app.addContentTypeParser(contract.ARCHIVE_TYPE, { parseAs: "buffer" }, (_request, body, done) =>
    done(null, body),
  );
  app.post("/uploads", {
    bodyLimit: contract.MAX_BUILD_BYTES,
    errorHandler: (error: FastifyError, request, reply) =>
      sendRefusal(error.statusCode === 413 ? oversizedUpload() : error, request, reply),
    async handler(request) {
      if (!Buffer.isBuffer(request.body)) {
        throw invalidBuild(`Send the build folder as a gzipped tar, in ${contract.ARCHIVE_TYPE}.`);
      }
      const build = await readArchive(request.body);
      requireParts(holderOf(request), [idOf(build)]);
      return idOf(await store.add(build));
    },
  });
}

function changeRoutes(app: FastifyInstance, services: Services): void {
  const { context, store, deployer, previews, gate } = services;

  async function apply(
    request: FastifyRequest,
    plan: Plan,
    options?: GateOptions,
  ): Promise<object> {
    const actor = holderOf(request).name;
    const abandoned = (): boolean => request.socket.destroyed;
    return { events: await deployer.apply(plan, { ...options, actor, abandoned }) };
  }

  app.post("/previews", async (request) => {
    const { releases } = parse(contract.previewRequestSchema, request.body);
    requireParts(holderOf(request), releases);
    const candidates = await Promise.all(releases.map((id) => store.hold(id)));
    const { live } = await services.releases.refresh();
    await gate.check(live, live.with(candidates));
    return previews.create(releases, context.publicUrl(request));
  });

  app.post("/deploys", async (request) => {
    const { releases, canaryPercent: percent } = parse(contract.deployRequestSchema, request.body);
    requireParts(holderOf(request), releases);
    await Promise.all(releases.map((id) => store.hold(id)));
    const [only] = releases;
    return apply(request, (table) =>
      percent && only ? startCanary(table, { ...only, percent }) : deploy(table, releases),
    );
  });

  app.post("/promotions", async (request) => {
    const { part } = parse(contract.partRequestSchema, request.body);
    requireParts(holderOf(request), [{ part }]);
    return apply(request, (table) => promote(table, part));
  });

  app.post("/rollbacks", async (request) => {
    const { part } = parse(contract.partRequestSchema, request.body);
    requireParts(holderOf(request), [{ part }]);
    return apply(request, (table) => rollBack(table, part), { despiteApiFailure: true });
  });
}

function tokenRoutes(app: FastifyInstance, { context }: Services): void {
  app.post("/tokens", async (request) => {
    requireMainToken(holderOf(request));
    return { token: await issueToken(context, parse(contract.tokenRequestSchema, request.body)) };
  });

  app.delete("/tokens/:name", async (request) => {
    requireMainToken(holderOf(request));
    const { name } = parse(contract.tokenNameSchema, request.params);
    await revokeToken(context, name);
    return { name };
  });
}
