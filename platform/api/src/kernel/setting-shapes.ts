import * as z from "zod/mini";

/** A key that may be unset. `shape` ends the sentence "It must…". */
export function key(pattern: RegExp, shape: string): z.ZodMiniOptional<z.ZodMiniString<string>> {
  return z.optional(z.string().check(z.regex(pattern, `must ${shape}`)));
}

export const httpUrl: z.ZodMiniURL = z.url({
  protocol: /^https?$/,
  error: "must be an http or https address",
});

export function webAddress(byDefault: string): z.ZodMiniDefault<z.ZodMiniURL> {
  return z._default(httpUrl, byDefault);
}
