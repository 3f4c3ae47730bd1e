import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { RawReply } from "./call";

export interface FloorPlan {
  /** By Fastify route. */
  replies: Record<string, RawReply>;
  /** A folder for the database of bare orders. */
  dataDir: string;
}

export interface Floor {
  url: string;
  close(): void;
}

/** Starts a bare Fastify server on loopback, in a process of its own as the shop is. */
export async function openFloor(plan: FloorPlan): Promise<Floor> {
  const child = fork(join(import.meta.dirname, "floor-server.ts"), { serialization: "advanced" });
  await once(child, "message");
  child.send(plan);
  const [url] = await once(child, "message");
  return { url, close: () => child.kill() };
}
