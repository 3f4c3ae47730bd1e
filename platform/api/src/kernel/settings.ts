import * as z from "zod/mini";

export const kernelSettings = { RATE_LIMIT: z._default(z.enum(["on", "off"]), "on") };

export type SettingsOf<Shape extends z.core.$ZodShape> = z.infer<z.ZodMiniObject<Shape>>;

/** The kernel's own. `app/settings.ts` adds each subject's. */
export interface ApiSettings extends SettingsOf<typeof kernelSettings> {}
