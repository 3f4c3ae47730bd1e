import type { IncomingHttpHeaders } from "node:http";
import * as z from "zod/mini";

export const idempotencyHeader = z.looseObject({
  "idempotency-key": z.optional(z.string().check(z.minLength(1), z.maxLength(200))),
});

export function keyOf({ headers }: { headers: IncomingHttpHeaders }): string | undefined {
  return headers["idempotency-key"]?.toString();
}
