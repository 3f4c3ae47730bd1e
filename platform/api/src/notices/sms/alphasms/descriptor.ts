import * as z from "zod/mini";
import { key, webAddress } from "../../../kernel/setting-shapes";
import type { Cause, GatewayDescriptor } from "../descriptor";

const settings = {
  ALPHASMS_API_KEY: key(/^\S{8,200}$/, "have 8 to 200 characters, and no spaces"),
  ALPHASMS_SENDER_ID: key(/^.{1,20}$/, "have 1 to 20 characters"),
  ALPHASMS_URL: webAddress("https://api.sms.net.bd/sendsms"),
};

declare module "../descriptor" {
  interface GatewaySettings extends Readonly<typeof settings> {}
}

/** Its own fault, which may have come after the text left. */
const INTERNAL_ERROR = 409;
const CAUSES: Record<number, Cause> = {
  405: "key",
  413: "sender",
  416: "number",
  417: "balance",
  420: "content",
};

const replySchema = z.object({
  error: z.number(),
  msg: z.catch(z.string(), ""),
  data: z.catch(z.nullable(z.object({ request_id: z.union([z.string(), z.number()]) })), null),
});

export const alphasms: GatewayDescriptor = {
  id: "alphasms",
  name: "Alpha SMS",
  settings,
  needs: ["ALPHASMS_API_KEY"],
  account({ ALPHASMS_API_KEY: secret, ALPHASMS_SENDER_ID: sender, ALPHASMS_URL: url }) {
    if (!secret) return undefined;
    return {
      url,
      secret,
      formFor: (to, msg) => ({ api_key: secret, to, msg, ...(sender && { sender_id: sender }) }),
    };
  },
  read(reply) {
    const { data: body } = replySchema.safeParse(reply);
    if (!body) return undefined;
    const { error, msg, data } = body;
    if (error === INTERNAL_ERROR) return undefined;
    if (error === 0) return { isTaken: true, receipt: data && String(data.request_id) };
    return { isTaken: false, cause: CAUSES[error], words: `${error} ${msg}` };
  },
};
