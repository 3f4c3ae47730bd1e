import type * as z from "zod/mini";
import { ReleaseRefusal } from "../refusal";

export function parse<Value>(schema: z.ZodMiniType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(
    ({ path, message }) => `${path.join(".") || "body"}: ${message}`,
  );
  throw new ReleaseRefusal(400, "invalid-input", "The request is not valid.", causes);
}
