import * as z from "zod/mini";

export const couriersSchema = z.array(z.object({ id: z.string(), name: z.string() }));
export type Courier = z.infer<typeof couriersSchema>[number];
