import type { FastifyError, FastifyInstance, FastifyRequest } from "fastify";
import { parse } from "../http/parse";
import { sendRefusal } from "../http/send-refusal";
import { invalidBuild, ReleaseRefusal } from "../refusal";
import { idOf, keyOf, type ReleaseId } from "../release";
import type { Services } from "../services";
import { listSettings, planSettings } from "../settings/part-settings";
import type { Assignment } from "../settings/stored-settings";
import { oversizedUpload, readArchive } from "../store/read-archive";
import { noteFirstCommit, writeNote } from "../store/release-notes";
import { deploy, promote, remove, rollBack, startCanary } from "../table/changes";
import { neededReleases } from "../table/table";
import * as contract from "./contract";
import type { ApplyOptions, Plan } from "./deployer";
import { newOrigins } from "./new-origins";
import { readHealth } from "./read-health";
import { readKept } from "./read-kept";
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

function askerOf(request: FastifyRequest): ApplyOptions {
  return { actor: holderOf(request).name, abandoned: () => request.socket.destroyed };
}

function assignmentTo(
  releases: ReleaseId[],
  values?: Assignment["values"],
): Assignment | undefined {
  const [only, ...others] = releases;
  if (!values) return undefined;
  if (only && others.length === 0) return { part: only.part, values };
  throw new ReleaseRefusal(400, "invalid-setting", "Settings go with one release of one part.");
}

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
  for (const routes of [uploadRoute, keptRoutes, changeRoutes, settingsRoutes, tokenRoutes])
    routes(app, services);
}

function uploadRoute(app: FastifyInstance, { context, store }: Services): void {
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
      const { commit } = parse(contract.uploadQuerySchema, request.query);
      const build = await readArchive(request.body);
      requireParts(holderOf(request), [idOf(build)]);
      const id = idOf(await store.add(build));
      if (commit) await noteFirstCommit(context.db, id, commit);
      return id;
    },
  });
}

function keptRoutes(app: FastifyInstance, services: Services): void {
  app.get("/kept", (request) =>
    readKept(services, parse(contract.partRequestSchema, request.query).part),
  );

  app.get("/health", async (request) => {
    const id = parse(contract.releaseIdSchema, request.query);
    await services.store.get(id);
    await services.health.save();
    return (await readHealth(services, [id]))(id);
  });

  app.post("/notes", async (request) => {
    const note = parse(contract.noteRequestSchema, request.body);
    requireParts(holderOf(request), [note]);
    const release = await services.store.get(note);
    await writeNote(services.context.db, note);
    return idOf(release);
  });
}

function changeRoutes(app: FastifyInstance, services: Services): void {
  const { context, store, deployer, previews, gate } = services;

  function apply(
    request: FastifyRequest,
    plan: Plan,
    options?: Partial<ApplyOptions>,
  ): Promise<contract.Applied> {
    return deployer.apply(plan, { ...options, ...askerOf(request) });
  }

  app.post("/previews", async (request) => {
    const { releases, values } = parse(contract.previewRequestSchema, request.body);
    const { live, table } = await services.releases.refresh();
    // Any team may try its own work beside what shoppers get, or would get after a rollback.
    const open = values ? [] : neededReleases(table).map(keyOf);
    const guarded = releases.filter((id) => !open.includes(keyOf(id)));
    requireParts(holderOf(request), guarded);
    const candidates = await Promise.all(releases.map((id) => store.hold(id)));
    const assignment = assignmentTo(releases, values);
    const previewed = live.with(candidates, assignment);
    if (assignment) planSettings(assignment, live.settings, { live: previewed, canaries: [] });
    const warnings = await gate.check({ live, canaries: [] }, { live: previewed, canaries: [] });
    const link = previews.create({ releases, assignment }, context.publicUrl(request));
    return { ...link, opened: newOrigins([live], [previewed]), warnings };
  });

  app.post("/deploys", async (request) => {
    const {
      releases,
      values,
      autoPromote,
      canaryPercent: percent,
    } = parse(contract.deployRequestSchema, request.body);
    requireParts(holderOf(request), releases);
    await Promise.all(releases.map((id) => store.hold(id)));
    const [only] = releases;
    const plan: Plan = (table, now) =>
      percent && only
        ? startCanary(table, { ...only, percent, since: now, autoPromote })
        : deploy(table, releases, now);
    return apply(request, plan, { assignment: assignmentTo(releases, values) });
  });

  app.post("/promotions", async (request) => {
    const { part } = parse(contract.partRequestSchema, request.body);
    requireParts(holderOf(request), [{ part }]);
    return apply(request, (table, now) => promote(table, part, now));
  });

  app.post("/rollbacks", async (request) => {
    const { part } = parse(contract.partRequestSchema, request.body);
    requireParts(holderOf(request), [{ part }]);
    return apply(request, (table) => rollBack(table, part), { despiteApiFailure: true });
  });

  app.post("/removals", async (request) => {
    const { parts } = parse(contract.removalRequestSchema, request.body);
    for (const part of parts) requireParts(holderOf(request), [{ part }]);
    return apply(request, (table) => remove(table, parts), { despiteApiFailure: true });
  });
}

function settingsRoutes(app: FastifyInstance, { releases, deployer }: Services): void {
  function partOf(request: FastifyRequest): string {
    const { part } = parse(contract.partRequestSchema, request.query);
    requireParts(holderOf(request), [{ part }]);
    return part;
  }

  app.get("/settings", async (request): Promise<contract.PartSettings> => {
    const part = partOf(request);
    return { settings: listSettings(part, await releases.refresh()), opened: [], warnings: [] };
  });

  app.post("/settings", async (request): Promise<contract.PartSettings> => {
    const part = partOf(request);
    const { values } = parse(contract.settingsRequestSchema, request.body);
    const options = { assignment: { part, values }, ...askerOf(request) };
    const { opened, warnings } = await deployer.apply((table) => ({ table, events: [] }), options);
    return { settings: listSettings(part, releases.current), opened, warnings };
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
