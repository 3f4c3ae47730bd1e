import sharp from "sharp";
import type { TestApi } from "./start-api";

/** A picture of one colour, for a test to encode as it needs. */
export function plainPicture(width: number, height: number, background = "#c00") {
  return sharp({ create: { width, height, channels: 4, background } });
}

/** What a URL serves: its headers, its metadata, and the colour of a point given in fractions. */
export async function fetchPicture(api: TestApi, url: string) {
  const reply = await api.app.inject(url);
  const metadata = await sharp(reply.rawPayload).metadata();
  const pixels = await sharp(reply.rawPayload).ensureAlpha().raw().toBuffer();
  const colourAt = (across: number, down: number) => {
    const { width, height } = metadata;
    const start = (Math.floor(down * height) * width + Math.floor(across * width)) * 4;
    const channels = [...pixels.subarray(start, start + 3)];
    return `#${channels.map((value) => (value > 127 ? "f" : "0")).join("")}`;
  };
  return { ...metadata, headers: reply.headers, colourAt };
}
