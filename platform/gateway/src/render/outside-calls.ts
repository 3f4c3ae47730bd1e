import {
  declaredFetch,
  declaredOrigin,
  OutsideError,
} from "poshak/internal/federation/declared-fetch";
import { CircuitBreaker } from "../health/circuit-breaker";
import type { WorkerPart } from "./messages";

export interface OutsideCall {
  input: string | URL | Request;
  init: RequestInit | undefined;
  allowedMs: number;
  /** Told when the other side is at fault. */
  onTrouble?(message: string): void;
}

/** Calls from a worker to the origins that its remotes declare. */
export class OutsideCalls {
  /** Without it, every page that shows a remote would wait for that remote's dead API. */
  readonly #breaker = new CircuitBreaker(Date.now);

  async fetch(part: WorkerPart, call: OutsideCall): Promise<Response> {
    const caller = { name: part.manifest.name, origins: part.grant.origins };
    const origin = declaredOrigin(caller, call.input);
    const key = `${caller.name} ${origin}`;
    try {
      if (this.#breaker.isOpen(key)) throw new OutsideError(`${origin} has not been answering.`);
      const reply = await declaredFetch(caller, call.input, call.init, call.allowedMs);
      this.#breaker.succeeded(key);
      if (reply.status >= 500 || reply.status === 429) {
        call.onTrouble?.(`${origin} answered ${reply.status}.`);
      }
      return reply;
    } catch (error) {
      if (error instanceof OutsideError) {
        if (error.late) this.#breaker.failed(key);
        call.onTrouble?.(error.message);
      }
      throw error;
    }
  }
}
