import * as z from "zod/mini";

/** A key that may be unset. `shape` ends the sentence "It must…". */
export function key(pattern: RegExp, shape: string): z.ZodMiniOptional<z.ZodMiniString<string>> {
  return z.optional(z.string().check(z.regex(pattern, `must ${shape}`)));
}

export function webAddress(byDefault: string): z.ZodMiniDefault<z.ZodMiniURL> {
  return z._default(z.url({ protocol: /^https?$/ }), byDefault);
}
