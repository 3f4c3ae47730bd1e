import type { Grant } from "poshak/internal/federation/grant";
import type { RenderRequest, RenderResult, ServedRelease } from "poshak/internal/federation/render";
import type { ApiReply, ApiRequest } from "poshak/shared/contracts/transport";

export interface WorkerPart extends ServedRelease {
  key: string;
  grant: Grant;
  code: string;
  styles: string;
  /** Why its files could not be read. */
  unreadable?: string;
}

export interface WorkerSetup {
  /** A shell comes first. There may be two releases of a part, of which a render uses one. */
  parts: WorkerPart[];
  /** Shared memory, which the main thread can read while the worker is stuck. */
  vitals: Int32Array;
  beatMs: number;
  deadlineMs: number;
}

/** In `vitals`: a count that rises while the worker responds. */
export const HEARTBEAT = 0;
/** In `vitals`: the position in `parts` of the one whose code ran last. */
export const RUNNING_PART = 1;
/** In `vitals`: the megabytes that the worker held when that code began. */
export const HELD_MB = 2;
export const VITALS = 3;

/** For a worker's heap, and as much again for its buffers. */
export const MEMORY_MB = 256;
/** What a render may leave behind for good. */
export const LEAK_BYTES = 50_000;

export type PageRequest = Omit<RenderRequest, "releases">;
export type Failure = RenderResult["failures"][number];

interface Run {
  /** Those whose code ran. */
  parts: string[];
  /** The worker was hard at work, or waited for an outside call, so lateness proves nothing. */
  strained: boolean;
}

/** What went wrong in a worker, outside any one render. */
export interface Accident {
  failure: Failure;
  /** The release at fault. None is known when memory filled bit by bit. */
  key: string | undefined;
}

export type Outcome =
  /** `troubles` are the outside calls that went wrong. */
  | (Run & { kind: "rendered"; result: RenderResult; troubles: Failure[]; keptBytes?: number })
  | (Run & { kind: "failed"; failure: Failure; late: boolean })
  /** The worker hung or died, perhaps over another visitor's page. */
  | (Accident & { kind: "crashed" });

export interface RenderOrder {
  request: PageRequest;
  /** The keys of the releases to render with. */
  releases: string[];
  /** Renders it many times, to see how much memory each leaves behind. */
  weigh?: boolean | undefined;
}

export type ToWorker =
  | (RenderOrder & { type: "render"; id: number })
  /** Without a reply, the call failed, or was a ping. */
  | { type: "api-reply"; call: number; reply: ApiReply | undefined };

export type FromWorker =
  | { type: "ready" }
  | { type: "outcome"; id: number; outcome: Outcome }
  | { type: "api-call"; id: number; call: number; request: ApiRequest }
  | { type: "ping"; call: number }
  | { type: "full" }
  | (Accident & { type: "stray-error" });
