import * as z from "zod/mini";

export const COURIERS_PATH = "/api/v1/admin/couriers";

const settingSchema = z.object({ name: z.string(), isSet: z.boolean() });

const accountSchema = z.object({
  /** Whether the shop has keys for it. */
  isConnected: z.boolean(),
  /** Whether it has accepted those keys. */
  isProven: z.boolean(),
  /** Why nothing is sent to it, until the keys change or an owner has them checked again. */
  stop: z.nullable(z.string()),
  pausedUntil: z.nullable(z.number()),
  can: z.object({
    book: z.boolean(),
    findBookings: z.boolean(),
    listAreas: z.boolean(),
    fetchPayouts: z.boolean(),
    scorePhones: z.boolean(),
  }),
  /** The server's settings that connect it. No value is ever given. */
  settings: z.array(settingSchema),
  webhook: z.object({ url: z.string(), secret: settingSchema }),
});

export const courierSchema = z.object({ id: z.string(), name: z.string(), ...accountSchema.shape });
export const couriersSchema = z.array(courierSchema);
export type Courier = z.infer<typeof courierSchema>;
