import { once } from "node:events";
import type { ReactNode } from "react";
import { type PrerenderOptions, prerenderToNodeStream } from "react-dom/static";

export interface Prerendered {
  /** The title, meta and link tags that React lifts out of the tree. */
  head: string;
  body: string;
}

/** Renders a tree whose first element is a `div`, once nothing in it is suspended. */
export async function prerender(tree: ReactNode, options: PrerenderOptions): Promise<Prerendered> {
  const { prelude } = await prerenderToNodeStream(tree, {
    ...options,
    // Otherwise a large area is sent hidden, to be revealed by a script.
    progressiveChunkSize: Number.POSITIVE_INFINITY,
  });
  // Decoded once, whole: `stream/consumers` costs twice as much for React's many small chunks.
  const chunks: Buffer[] = [];
  await once(
    prelude.on("data", (chunk) => chunks.push(chunk)),
    "end",
  );
  const html = Buffer.concat(chunks).toString();
  const bodyStart = html.indexOf("<div");
  return { head: html.slice(0, bodyStart), body: html.slice(bodyStart) };
}
