import type { FastifyRequest } from "fastify";

const MAX_DEPTH = 16;

/** PostgreSQL cannot hold NUL and nobody means to type one, so it is dropped from all input. */
export async function dropNulCharacters(request: FastifyRequest): Promise<void> {
  for (const input of [request.query, request.params, request.body]) clean(input, MAX_DEPTH);
}

function clean(value: unknown, depth: number): void {
  if (depth === 0 || typeof value !== "object" || value === null) return;
  if (ArrayBuffer.isView(value)) return;
  const fields = value as Record<string, unknown>;
  for (const [key, field] of Object.entries(fields)) {
    if (typeof field !== "string") clean(field, depth - 1);
    else if (field.includes("\0")) fields[key] = field.replaceAll("\0", "");
  }
}
