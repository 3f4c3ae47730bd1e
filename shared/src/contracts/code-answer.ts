import * as z from "zod/mini";

/** A `CodeAnswer`. */
export const codeAnswerSchema = z.object({
  smsCode: z.optional(z.string().check(z.maxLength(40))),
  sendCode: z.optional(z.enum(["once", "again"])),
});
