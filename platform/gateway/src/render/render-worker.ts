import { Worker } from "node:worker_threads";
import type { Api, ApiRequest } from "poshak/shared/contracts/transport";
import { messageOf } from "../refusal";
import {
  type Failure,
  type FromWorker,
  HEARTBEAT,
  type Outcome,
  type PageRequest,
  RUNNING_PART,
  type ToWorker,
  type WorkerPart,
  type WorkerSetup,
} from "./messages";

const MEMORY_CAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 16 };
/** Silence is counted in checks, not in time, so that a stalled machine condemns no worker. */
const CHECKS_PER_DEADLINE = 10;

interface RenderWorkerOptions {
  file: string;
  deadlineMs: number;
  parts: WorkerPart[];
  onError(failure: Failure, fatal: boolean): void;
}

/** The main thread's handle on the worker of one release set. */
export class RenderWorker {
  alive = true;
  readonly #thread: Worker;
  readonly #vitals = new Int32Array(new SharedArrayBuffer(8));
  readonly #renders = new Map<number, { api: Api; settle(outcome: Outcome): void }>();
  #watchdog: NodeJS.Timeout | undefined;
  #lastId = 0;

  constructor(private readonly options: RenderWorkerOptions) {
    const { file, parts, deadlineMs } = options;
    const checkMs = deadlineMs / CHECKS_PER_DEADLINE;
    const workerData: WorkerSetup = { parts, vitals: this.#vitals, beatMs: checkMs, deadlineMs };
    this.#thread = new Worker(file, {
      workerData,
      env: {},
      execArgv: [],
      resourceLimits: MEMORY_CAP,
    });
    this.#thread.on("online", () => this.#watch(checkMs));
    this.#thread.on("message", (message: FromWorker) => this.#receive(message));
    this.#thread.on("error", (error) => this.#crash(messageOf(error)));
    this.#thread.on("exit", () => this.#crash("Its code ended the render worker."));
  }

  get incomplete(): boolean {
    return this.options.parts.some((part) => part.unreadable);
  }

  get busy(): boolean {
    return this.#renders.size > 0;
  }

  /** Always settles, if the worker is alive when called. */
  render(request: PageRequest, api: Api): Promise<Outcome> {
    return new Promise((settle) => {
      const id = ++this.#lastId;
      this.#renders.set(id, { api, settle });
      this.#send({ type: "render", id, request });
    });
  }

  async stop(message = "The render worker was stopped."): Promise<void> {
    this.alive = false;
    clearInterval(this.#watchdog);
    const failure = { part: this.#runningPart(), message };
    for (const { settle } of this.#renders.values()) settle({ kind: "crashed", failure });
    this.#renders.clear();
    await this.#thread.terminate();
  }

  #receive(message: FromWorker): void {
    if (message.type === "outcome") {
      this.#renders.get(message.id)?.settle(message.outcome);
      this.#renders.delete(message.id);
    } else if (message.type === "api-call") {
      void this.#answer(message.call, message.request, this.#renders.get(message.id)?.api);
    } else if (message.type === "stray-error") {
      this.options.onError(message.failure, false);
    }
  }

  async #answer(call: number, request: ApiRequest, api: Api | undefined): Promise<void> {
    const reply = await api?.(request).catch(() => undefined);
    this.#send({ type: "api-reply", call, reply });
  }

  #watch(checkMs: number): void {
    if (!this.alive) return;
    let lastBeat = 0;
    let silentChecks = 0;
    this.#watchdog = setInterval(() => {
      const beat = Atomics.load(this.#vitals, HEARTBEAT);
      silentChecks = beat === lastBeat ? silentChecks + 1 : 0;
      lastBeat = beat;
      if (silentChecks > CHECKS_PER_DEADLINE) {
        this.#crash(`Its code blocked the render worker for ${this.options.deadlineMs} ms.`);
      }
    }, checkMs);
  }

  #crash(message: string): void {
    if (!this.alive) return;
    this.options.onError({ part: this.#runningPart(), message }, true);
    void this.stop(message);
  }

  #runningPart(): string {
    return this.options.parts[Atomics.load(this.#vitals, RUNNING_PART)]?.manifest.name ?? "";
  }

  #send(message: ToWorker): void {
    this.#thread.postMessage(message);
  }
}
