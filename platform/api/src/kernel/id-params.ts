import * as z from "zod/mini";

/** The `:id` of a row, within what PostgreSQL's integer holds. */
export const idParams = z.object({ id: z.pipe(z.coerce.number(), z.int32().check(z.minimum(1))) });
