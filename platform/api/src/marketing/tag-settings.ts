import * as z from "zod/mini";
import { httpUrl } from "../kernel/setting-shapes";

/** Every page may show these, since the tags in the browser are made from them. */
export const tagSettings = {
  META_PIXEL_ID: z.optional(
    z
      .string()
      .check(z.trim(), z.regex(/^\d{5,20}$/, "must be the Pixel's id, which is all digits")),
  ),
  GA4_MEASUREMENT_ID: z.optional(
    z
      .string()
      .check(
        z.trim(),
        z.toUpperCase(),
        z.regex(/^G-[A-Z\d]{4,20}$/, "must look like G-AB12CD34EF"),
      ),
  ),
  /** `mf-marketing` holds the real addresses, as its defaults. */
  META_PIXEL_URL: z.optional(httpUrl),
  GA4_SCRIPT_URL: z.optional(httpUrl),
};
