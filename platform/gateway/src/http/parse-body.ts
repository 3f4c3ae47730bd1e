import type { FastifyRequest } from "fastify";
import type * as z from "zod/mini";
import { ReleaseRefusal } from "../refusal";

export function parseBody<Body>(schema: z.ZodMiniType<Body>, request: FastifyRequest): Body {
  const parsed = schema.safeParse(request.body);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(
    ({ path, message }) => `${path.join(".") || "body"}: ${message}`,
  );
  throw new ReleaseRefusal(400, "invalid-input", "The request is not valid.", causes);
}
