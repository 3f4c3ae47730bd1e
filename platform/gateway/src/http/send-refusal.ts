import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { ProblemDetails } from "poshak/internal/contracts/problem";
import { ReleaseRefusal } from "../refusal";

const MAX_CAUSES = 20;

/** Answers a failure as `application/problem+json`, and keeps the shop's own faults private. */
export function sendRefusal(
  error: FastifyError | ReleaseRefusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { statusCode: status, code, message: detail, causes } = asRefusal(error);
  if (status >= 500) request.log.error({ err: error }, "A request about releases failed");
  const problems = causes.slice(0, MAX_CAUSES).map((message) => ({ message }));
  const problem: ProblemDetails = { status, code, detail, problems };
  reply.code(status).header("cache-control", "no-store").type("application/problem+json");
  reply.send(JSON.stringify(problem));
}

function asRefusal(error: FastifyError | ReleaseRefusal): ReleaseRefusal {
  if (error instanceof ReleaseRefusal) return error;
  const status = error.statusCode ?? 500;
  return status < 500
    ? new ReleaseRefusal(status, "invalid-request", error.message)
    : new ReleaseRefusal(500, "server-error", "The shop could not do that. Its log says why.");
}
