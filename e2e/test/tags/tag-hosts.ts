import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export const PIXEL_ID = "1234567890123456";
export const GA4_ID = "G-TEST123456";

const source = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");

/** Stands in for the hosts of Meta's and Google's scripts, and keeps what the scripts send. */
export async function startTagHosts(onPixelHit: (hit: any) => void = () => {}) {
  const hits = { pixel: [] as any[], ga4: [] as any[] };
  const requests: { url: string; referer: string | undefined }[] = [];
  const state = { isPixelBlocked: false };
  let settingsReady = Promise.resolve();
  const answer: RequestListener = async (request, reply) => {
    requests.push({ url: request.url!, referer: request.headers.referer });
    const { pathname, search } = new URL(request.url!, "http://host");
    const name = pathname.slice(1);
    const script = (code: string) =>
      reply
        .writeHead(200, { "content-type": "text/javascript", "cache-control": "no-store" })
        .end(code);
    if (name === "pixel" || name === "ga4") {
      const fields = new URLSearchParams(search || (await text(request).catch(() => "")));
      const hit = { ...JSON.parse(fields.get("hit") ?? "{}"), method: request.method };
      hits[name].push(hit);
      if (name === "pixel") onPixelHit(hit);
      return reply
        .writeHead(200, { "content-type": "text/html", "cache-control": "no-store" })
        .end();
    }
    if (name === "pixel-settings") return settingsReady.then(() => script("fbq.release()"));
    if (!name.endsWith(".js")) return reply.writeHead(204).end();
    if (name === "fbevents.js" && state.isPixelBlocked) return request.destroy();
    script(source("prying.js") + source(name));
  };
  const servers = [createServer(answer), createServer(answer)];
  await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  const [url, googleUrl] = servers.map(
    (server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  );

  return Object.assign(state, {
    url,
    requests,
    settings: {
      META_PIXEL_ID: PIXEL_ID,
      META_PIXEL_URL: `${url}/fbevents.js`,
      GA4_MEASUREMENT_ID: GA4_ID,
      GA4_SCRIPT_URL: `${googleUrl}/gtag.js`,
    },
    pixel: (name?: string) => hits.pixel.filter((hit) => !name || hit.name === name),
    ga4: (name?: string) => hits.ga4.filter((hit) => !name || hit.name === name),
    /** All that either company has received, as text. */
    everything: () => JSON.stringify([hits, requests]),
    /** Gives the function that lets them go. */
    holdPixelSettings() {
      let release = () => {};
      settingsReady = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
    forget() {
      settingsReady = Promise.resolve();
      for (const list of [hits.pixel, hits.ga4, requests]) list.length = 0;
    },
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  });
}

export type TagHosts = Awaited<ReturnType<typeof startTagHosts>>;
