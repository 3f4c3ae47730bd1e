import { isFileKey } from "@poshak/storage/file-store";
import type { FastifyInstance, FastifyReply } from "fastify";
import { lookup } from "mrmime";
import { MANIFEST_FILE, SERVER_BUNDLE } from "poshak/internal/federation/release";
import { releasePath, SANDBOX_FILE, SANDBOX_FLAGS } from "poshak/internal/federation/release-path";
import { chooseEncoding, ENCODINGS, SUFFIXES } from "../http/encoding";
import { ReleaseRefusal } from "../refusal";
import { keyOf, type Release, type ReleaseId } from "../release";
import type { Services } from "../services";

const FILE_HEADERS = {
  "cache-control": "public, max-age=31536000, immutable",
  vary: "accept-encoding",
  // A shell on a development server loads these too.
  "access-control-allow-origin": "*",
  "cross-origin-resource-policy": "cross-origin",
};

/** Also in a tab of its own, so that an outside script never runs as the shop. */
const SANDBOX_POLICY = `sandbox ${SANDBOX_FLAGS}; frame-ancestors 'self'`;

export function fileRoutes(app: FastifyInstance, services: Services): void {
  const path = `${releasePath(":part", ":release")}*`;
  app.get<{ Params: ReleaseId & { "*": string } }>(path, async (request, reply) => {
    const { "*": file, ...id } = request.params;
    const release = await findRelease(services, id);
    if (release) services.context.observer?.served(request, { part: id.part });
    if (release && file === MANIFEST_FILE)
      return reply.headers(FILE_HEADERS).send(release.manifest);

    const has = (name: string): boolean => Object.hasOwn(release?.manifest.files ?? {}, name);
    if (!release || !has(file) || isPrivate(file)) {
      throw new ReleaseRefusal(404, "not-found", "No release has this file.");
    }
    if (file.endsWith(".js") && !services.previews.heldBy(request))
      services.judge.loaded(request, id);
    const copies = ENCODINGS.filter((encoding) => has(file + SUFFIXES[encoding]));
    const encoding = chooseEncoding(request, copies);
    const content = await release.read(encoding ? file + SUFFIXES[encoding] : file);
    reply.headers(FILE_HEADERS).type(contentTypeOf(file));
    if (file === SANDBOX_FILE) reply.header("content-security-policy", SANDBOX_POLICY);
    if (encoding) return reply.header("content-encoding", encoding).send(content);
    return sendRange(reply, content, request.headers.range);
  });
}

/** The server's code and source maps, under any name that a build or a copy gives them. */
function isPrivate(file: string): boolean {
  return file.startsWith(SERVER_BUNDLE) || /\.map(\.gz|\.br)?$/i.test(file);
}

/** A live release is served without the database. */
async function findRelease(
  { releases, store }: Services,
  id: ReleaseId,
): Promise<Release | undefined> {
  const live = releases.current.live.find(id.part);
  if (live?.key === keyOf(id)) return live;
  return isFileKey(`${id.part}/${id.release}`) ? store.find(id) : undefined;
}

function contentTypeOf(file: string): string {
  const type = lookup(file) ?? "application/octet-stream";
  return type.startsWith("text/") ? `${type}; charset=utf-8` : type;
}

/** Safari plays no video without ranges. Any other form of range gets the whole file. */
function sendRange(reply: FastifyReply, content: Buffer, range = ""): FastifyReply {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? [];
  const first = Number(from);
  const last = Math.min(Number(to || Infinity), content.length - 1);
  reply.header("accept-ranges", "bytes");
  if (!(first <= last)) return reply.send(content);
  reply.code(206).header("content-range", `bytes ${first}-${last}/${content.length}`);
  return reply.send(content.subarray(first, last + 1));
}
