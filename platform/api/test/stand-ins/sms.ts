import { serveOnLoopback } from "./loopback";

const KEY = "stand-in-sms-key";
const SENDER = "8809600000000";

export type SmsRefusal =
  "key" | "sender" | "number" | "balance" | "language" | "content" | "address";

/** What each gateway's documents say. Both answer 200, whatever the outcome. */
const DIALECTS = {
  bulksmsbd: {
    path: "/api/smsapi",
    settings: (url: string) => ({
      BULKSMSBD_URL: url,
      BULKSMSBD_API_KEY: KEY,
      BULKSMSBD_SENDER_ID: SENDER,
    }),
    read: ({ number, message, senderid, type }: Record<string, string>) => ({
      number,
      text: type === "text" ? message : undefined,
      sender: senderid,
    }),
    codes: { key: 1011, sender: 1002, number: 1001, balance: 1007, language: 1012, address: 1032 },
    taken: () => ({ response_code: 202, error_message: "" }),
    refused: (code: number, words: string) => ({ response_code: code, error_message: words }),
  },
  alphasms: {
    path: "/sendsms",
    settings: (url: string) => ({ ALPHASMS_URL: url, ALPHASMS_API_KEY: KEY }),
    read: ({ to, msg, sender_id = SENDER }: Record<string, string>) => ({
      number: to,
      text: msg,
      sender: sender_id,
    }),
    codes: { key: 405, sender: 413, number: 416, balance: 417, content: 420 },
    taken: (id: number) => ({ error: 0, msg: "Submitted", data: { request_id: id } }),
    refused: (code: number, words: string) => ({ error: code, msg: words }),
  },
};
export type SmsGatewayId = keyof typeof DIALECTS;

/** An SMS gateway on loopback. Set `fault` to break it, or `account.refuses` to have it refuse. */
export async function startSmsGateway(id: SmsGatewayId = "bulksmsbd") {
  const dialect = DIALECTS[id];
  const codes: Partial<Record<SmsRefusal, number>> = dialect.codes;
  const account = { refuses: undefined as SmsRefusal | undefined };
  const sent: { number: string; text: string }[] = [];

  const server = await serveOnLoopback(({ method, path, fields }) => {
    const { number = "", text, sender } = dialect.read(fields);
    if (method !== "POST" || path !== dialect.path || !text) {
      return new Response("Not found", { status: 404 });
    }
    // Nothing says that a refusal does not quote the request.
    const refuse = (why: SmsRefusal) =>
      Response.json(dialect.refused(codes[why]!, `Bad ${why} for ${fields.api_key}: ${text}`));
    if (fields.api_key !== KEY) return refuse("key");
    if (sender !== SENDER) return refuse("sender");
    if (!/^8801[3-9]\d{8}$/.test(number)) return refuse("number");
    const isExempt = account.refuses === "language" && /\p{Script=Bengali}/u.test(text);
    if (account.refuses && !isExempt) return refuse(account.refuses);
    return Response.json(dialect.taken(sent.push({ number, text })));
  });

  /** The texts that a phone such as `01712345678` has received. */
  const to = (phone: string) =>
    sent.filter(({ number }) => number === `88${phone}`).map(({ text }) => text);
  return Object.assign(server, {
    key: KEY,
    settings: dialect.settings(server.url + dialect.path) as Record<string, string>,
    account,
    sent,
    to,
    /** The code in its latest text. */
    codeFor: (phone: string) => /\b\d{6}\b/.exec(to(phone).at(-1) ?? "")?.[0] ?? "",
  });
}

export type SmsGateway = Awaited<ReturnType<typeof startSmsGateway>>;
