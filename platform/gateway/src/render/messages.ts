import type { RenderRequest, RenderResult, ServedRelease } from "poshak/shared/contracts/render";
import type { ApiReply, ApiRequest } from "poshak/shared/contracts/transport";

export interface WorkerPart extends ServedRelease {
  code: string;
  styles: string;
  /** Why its files could not be read. */
  unreadable?: string;
}

export interface WorkerSetup {
  /** The shell comes first. */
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

export type PageRequest = Omit<RenderRequest, "releases">;
export type Failure = RenderResult["failures"][number];

export type Outcome =
  /** `parts` are those whose code ran. */
  | { kind: "rendered"; result: RenderResult; parts: string[] }
  | { kind: "failed"; failure: Failure; parts: string[] }
  /** The worker hung or died, perhaps over another visitor's page. */
  | { kind: "crashed"; failure: Failure };

export type ToWorker =
  | { type: "render"; id: number; request: PageRequest }
  /** Without a reply, the call failed. */
  | { type: "api-reply"; call: number; reply: ApiReply | undefined };

export type FromWorker =
  | { type: "outcome"; id: number; outcome: Outcome }
  | { type: "api-call"; id: number; call: number; request: ApiRequest }
  | { type: "stray-error"; failure: Failure };
