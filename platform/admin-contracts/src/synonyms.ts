import * as z from "zod/mini";

export const SYNONYM_LIMITS = { groups: 1_000, phrases: 30, length: 60 } as const;

const phrase = z
  .string()
  .check(
    z.trim(),
    z.regex(/[\p{L}\p{N}]/u, "A word needs a letter or a digit"),
    z.maxLength(SYNONYM_LIMITS.length, `A word has at most ${SYNONYM_LIMITS.length} letters`),
  );

/** Words or short phrases that a search treats as one. */
const group = z
  .array(phrase)
  .check(
    z.minLength(2, "Give at least two words that mean the same"),
    z.maxLength(SYNONYM_LIMITS.phrases, `Give at most ${SYNONYM_LIMITS.phrases} words`),
  );

export const synonymsSchema = z.object({
  /** As last read. A save is refused if somebody else has saved since. */
  version: z.int32(),
  groups: z
    .array(group)
    .check(z.maxLength(SYNONYM_LIMITS.groups, `Keep at most ${SYNONYM_LIMITS.groups} groups`)),
});
export type Synonyms = z.infer<typeof synonymsSchema>;
