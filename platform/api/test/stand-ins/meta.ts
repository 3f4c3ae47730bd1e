import { serveOnLoopback } from "./loopback";

const PIXEL = "1234567890123456";
const DAY_MS = 24 * 60 * 60_000;
const HASHED = ["em", "ph", "fn", "ln", "ct", "country"];

export type MetaEvent = Record<string, any>;

const refuse = (code: number, message: string, more: object = {}) =>
  Response.json({ error: { type: "OAuthException", code, message, ...more } }, { status: 400 });

function faultOf(event: MetaEvent, now: number): string | undefined {
  const { user_data: user = {}, custom_data: custom = {} } = event;
  const isHash = (value: unknown) => /^[0-9a-f]{64}$/.test(String(value));
  const checks = {
    event_name: typeof event.event_name === "string",
    event_time:
      Number.isInteger(event.event_time) &&
      event.event_time * 1000 > now - 7 * DAY_MS &&
      event.event_time * 1000 <= now,
    action_source: event.action_source === "website",
    event_source_url: URL.canParse(event.event_source_url),
    client_user_agent: Boolean(user.client_user_agent),
    hashes: HASHED.every((field) => [user[field] ?? []].flat().every(isHash)),
    cookies: [user.fbp, user.fbc].every((id) => id === undefined || /^fb\.\d\.\d+\../.test(id)),
    value: typeof custom.value === "number" && /^[A-Z]{3}$/.test(custom.currency),
  };
  return Object.entries(checks).find(([, holds]) => !holds)?.[0];
}

/** The Conversions API on 127.0.0.1. `heard` has every copy, and `counted` what Meta would count. */
export async function startMeta(now: () => number = Date.now) {
  const countedAt = new Map<string, number>();
  const meta = {
    /** The one that it accepts. */
    token: "EAAstandIn0token",
    heard: [] as MetaEvent[],
    counted: [] as MetaEvent[],
    /** Takes a copy, as from the Pixel. */
    hear(event: MetaEvent) {
      meta.heard.push(event);
      const key = `${event.event_name} ${event.event_id}`;
      if (now() - (countedAt.get(key) ?? Number.NEGATIVE_INFINITY) <= 2 * DAY_MS) return;
      countedAt.set(key, now());
      meta.counted.push(event);
    },
  };
  const server = await serveOnLoopback(({ method, path, fields }) => {
    if (fields.access_token !== meta.token) {
      return refuse(190, `Malformed access token ${fields.access_token}`);
    }
    if (method !== "POST" || path !== `/v26.0/${PIXEL}/events`) {
      return refuse(100, "Unsupported post request.", { error_subcode: 33 });
    }
    const events: MetaEvent[] = JSON.parse(fields.data ?? "[]");
    const fault =
      events.length < 1 || events.length > 1000
        ? "data"
        : events.map((event) => faultOf(event, now())).find(Boolean);
    if (fault) return refuse(100, "Invalid parameter", { error_user_msg: `Bad ${fault}.` });
    events.forEach(meta.hear);
    return Response.json({ events_received: events.length, messages: [], fbtrace_id: "Atrace" });
  });
  const settings = {
    META_PIXEL_ID: PIXEL,
    META_ACCESS_TOKEN: meta.token,
    META_API_URL: `${server.url}/v26.0`,
  };
  return Object.assign(meta, { server, settings });
}
