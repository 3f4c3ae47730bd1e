import * as z from "zod/mini";

/** One field or cart line that a refusal is about. */
export const problemSchema = z.object({
  message: z.string(),
  field: z.optional(z.string()),
  /** The position of the line in the request, from 0. */
  line: z.optional(z.number()),
});
export type Problem = z.infer<typeof problemSchema>;

/** The body of an `application/problem+json` reply. */
export const problemDetailsSchema = z.object({
  status: z.number(),
  code: z.string(),
  detail: z.string(),
  problems: z.array(problemSchema),
});
export type ProblemDetails = z.infer<typeof problemDetailsSchema>;
