import * as z from "zod/mini";
import { key, webAddress } from "../../../kernel/setting-shapes";
import type { Cause, GatewayDescriptor } from "../descriptor";

const settings = {
  BULKSMSBD_API_KEY: key(/^\S{8,200}$/, "have 8 to 200 characters, and no spaces"),
  BULKSMSBD_SENDER_ID: key(/^.{1,20}$/, "have 1 to 20 characters"),
  BULKSMSBD_URL: webAddress("https://bulksmsbd.net/api/smsapi"),
};

declare module "../descriptor" {
  interface GatewaySettings extends Readonly<typeof settings> {}
}

const TAKEN = 202;
/** Its own fault, which may have come after the text left. */
const INTERNAL_ERROR = 1005;
const CAUSES: Record<number, Cause> = {
  1001: "number",
  1002: "sender",
  1006: "balance",
  1007: "balance",
  1011: "key",
  1012: "language",
  1013: "sender",
  1014: "sender",
  1015: "sender",
  1032: "address",
};

const replySchema = z.object({
  response_code: z.coerce.number().check(z.gt(0)),
  error_message: z.catch(z.string(), ""),
});

export const bulksmsbd: GatewayDescriptor = {
  id: "bulksmsbd",
  name: "BulkSMSBD",
  settings,
  needs: ["BULKSMSBD_API_KEY", "BULKSMSBD_SENDER_ID"],
  account({ BULKSMSBD_API_KEY: secret, BULKSMSBD_SENDER_ID: senderid, BULKSMSBD_URL: url }) {
    if (!secret || !senderid) return undefined;
    return {
      url,
      secret,
      formFor: (number, message) => ({ api_key: secret, senderid, type: "text", number, message }),
    };
  },
  read(reply) {
    const { data } = replySchema.safeParse(reply);
    if (!data) return undefined;
    const { response_code: code, error_message: words } = data;
    if (code === INTERNAL_ERROR) return undefined;
    if (code === TAKEN) return { isTaken: true, receipt: null };
    return { isTaken: false, cause: CAUSES[code], words: `${code} ${words}` };
  },
};
