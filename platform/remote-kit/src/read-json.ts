import { existsSync, readFileSync } from "node:fs";
import type * as z from "zod/mini";
import { refusal } from "./refusal";

/** `fault` is said of a value for which the schema has no words of its own. */
export function readJson<Value>(file: string, schema: z.ZodMiniType<Value>, fault?: string): Value {
  const parsed = schema.safeParse(parseJson(file), { error: () => fault });
  if (parsed.success) return parsed.data;
  throw refusal(`${file} cannot be used.`, parsed.error.issues.map(describeIssue));
}

/** A missing file gives the schema's defaults. */
export function readOptionalJson<Value>(file: string, schema: z.ZodMiniType<Value>): Value {
  return existsSync(file) ? readJson(file, schema) : schema.parse({});
}

function parseJson(file: string): unknown {
  const text = readFileSync(file, "utf8");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${file} is not valid JSON: ${(error as Error).message}`);
  }
}

function describeIssue(issue: z.core.$ZodIssue): string {
  return [issue.path.join(" > "), issue.message].filter(Boolean).join(": ");
}
