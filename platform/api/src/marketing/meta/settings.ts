import * as z from "zod/mini";
import { webAddress } from "../../kernel/setting-shapes";

export const metaSettings = {
  /** With `META_PIXEL_ID`, it has the server send purchases to the Conversions API. */
  META_ACCESS_TOKEN: z.optional(
    z.string().check(z.trim(), z.regex(/^\S+$/, "must be one token, with no spaces")),
  ),
  META_API_URL: webAddress("https://graph.facebook.com/v26.0"),
};
