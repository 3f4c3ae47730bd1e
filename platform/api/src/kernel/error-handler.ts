import { STATUS_CODES } from "node:http";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { ProblemDetails } from "poshak/internal/contracts/problem";
import { Refusal } from "./refusal";

/** Answers every failure as `application/problem+json`, and keeps the shop's own faults private. */
export function sendProblem(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const problem = describe(error);
  if (problem.status >= 500) request.log.error({ err: error }, "A request failed");
  reply
    .code(problem.status)
    .type("application/problem+json")
    .send(JSON.stringify({ title: STATUS_CODES[problem.status], ...problem }));
}

function describe(error: FastifyError): ProblemDetails {
  if (error instanceof Refusal) {
    const { status, code, message, problems } = error;
    return { status, code, detail: message, problems };
  }
  if (error.validation) {
    const problems = error.validation.map((issue) => ({
      field: issue.instancePath.slice(1).replaceAll("/", ".") || (error.validationContext ?? ""),
      message: issue.message ?? "Invalid input",
    }));
    const detail = problems.slice(0, 5).map(({ field, message }) => `${field}: ${message}`);
    return { status: 400, code: "invalid-input", detail: detail.join("; "), problems };
  }
  const status = error.statusCode ?? 500;
  if (status >= 500) {
    return { status: 500, code: "server-error", detail: "Something went wrong!", problems: [] };
  }
  const code = status === 429 ? "too-many-requests" : "invalid-request";
  return { status, code, detail: error.message, problems: [] };
}
