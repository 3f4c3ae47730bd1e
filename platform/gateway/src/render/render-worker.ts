import { Worker } from "node:worker_threads";
import type { Api, ApiRequest } from "poshak/shared/contracts/transport";
import { messageOf } from "../refusal";
import {
  type Accident,
  type FromWorker,
  HEARTBEAT,
  HELD_MB,
  MEMORY_MB,
  type Outcome,
  type RenderOrder,
  RUNNING_PART,
  type ToWorker,
  VITALS,
  type WorkerPart,
  type WorkerSetup,
} from "./messages";
import { ThreadLoad } from "./thread-load";

/** With less room for the young, much of each render would outlive two collections and be copied. */
const MEMORY_CAP = { maxOldGenerationSizeMb: MEMORY_MB, maxYoungGenerationSizeMb: 48 };
/** Silence is counted in checks, not in time, so that a stalled machine condemns no worker. */
const CHECKS_PER_DEADLINE = 10;

interface RenderWorkerOptions {
  file: string;
  deadlineMs: number;
  parts: WorkerPart[];
  now(): number;
  onError(accident: Accident, fatal: boolean): void;
  /** A place may have come free. */
  onRoom(): void;
}

export interface RenderJob extends Omit<RenderOrder, "releases"> {
  api: Api;
}

interface UnderWay {
  api: Api;
  part: string | undefined;
  holdsPlace: boolean;
  openCalls: number;
  settle(outcome: Outcome): void;
}

/** The main thread's handle on one worker of a release set. */
export class RenderWorker {
  alive = true;
  /** It has loaded the shell. */
  ready = false;
  usedAt: number;
  readonly load: ThreadLoad;
  readonly #thread: Worker;
  readonly #vitals = new Int32Array(new SharedArrayBuffer(VITALS * Int32Array.BYTES_PER_ELEMENT));
  readonly #renders = new Map<number, UnderWay>();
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
    this.usedAt = options.now();
    this.load = new ThreadLoad(this.#thread.performance.eventLoopUtilization);
    this.#thread.on("online", () => this.#watch(checkMs));
    this.#thread.on("message", (message: FromWorker) => this.#receive(message));
    this.#thread.on("error", (error: NodeJS.ErrnoException) =>
      error.code === "ERR_WORKER_OUT_OF_MEMORY" ? this.#overflow() : this.#crash(messageOf(error)),
    );
    this.#thread.on("exit", () => this.#crash("Its code ended the render worker."));
  }

  get busy(): boolean {
    return this.#renders.size > 0;
  }

  get placesTaken(): number {
    return [...this.#renders.values()].filter(({ holdsPlace }) => holdsPlace).length;
  }

  pagesOf(part: string): number {
    return [...this.#renders.values()].filter((render) => render.part === part).length;
  }

  /**
   * For a worker with time to spare: its renders are waiting, perhaps for ever, and need no place
   * to do so. But one that waits for the API keeps its place if the main thread is the cause.
   */
  freePlaces(mainHadTime: boolean): void {
    for (const render of this.#renders.values()) {
      if (mainHadTime || render.openCalls === 0) render.holdsPlace = false;
    }
  }

  /** Always settles, if the worker is alive when called. `part` is the one whose page it is. */
  render({ api, ...order }: RenderJob & RenderOrder, part?: string): Promise<Outcome> {
    this.usedAt = this.options.now();
    return new Promise((settle) => {
      const id = ++this.#lastId;
      this.#renders.set(id, { api, part, settle, holdsPlace: true, openCalls: 0 });
      this.#send({ type: "render", id, ...order });
    });
  }

  async stop(accident: Accident = this.#blame("The render worker was stopped.")): Promise<void> {
    this.alive = false;
    clearInterval(this.#watchdog);
    for (const { settle } of this.#renders.values()) settle({ kind: "crashed", ...accident });
    this.#renders.clear();
    await this.#thread.terminate();
  }

  #receive(message: FromWorker): void {
    if (message.type === "ready") {
      this.ready = true;
      this.options.onRoom();
    } else if (message.type === "outcome") {
      this.#renders.get(message.id)?.settle(message.outcome);
      this.#renders.delete(message.id);
      this.options.onRoom();
    } else if (message.type === "api-call") {
      void this.#answer(message.call, message.request, this.#renders.get(message.id));
    } else if (message.type === "ping") {
      this.#send({ type: "api-reply", call: message.call, reply: undefined });
    } else if (message.type === "full") {
      this.#overflow();
    } else if (message.type === "stray-error") {
      this.options.onError(message, false);
    }
  }

  async #answer(call: number, request: ApiRequest, render: UnderWay | undefined): Promise<void> {
    if (!render) return this.#send({ type: "api-reply", call, reply: undefined });
    render.openCalls++;
    const reply = await render.api(request).catch(() => undefined);
    render.openCalls--;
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

  /** If most of the memory had gone before the last part began, that part need not be the cause. */
  #overflow(): void {
    const isGradual = Atomics.load(this.#vitals, HELD_MB) > MEMORY_MB / 2;
    this.#crash(`The render worker reached its memory limit of ${MEMORY_MB} MB.`, !isGradual);
  }

  #crash(message: string, isCauseKnown = true): void {
    if (!this.alive) return;
    const accident = { ...this.#blame(message), ...(!isCauseKnown && { key: undefined }) };
    this.options.onError(accident, true);
    void this.stop(accident);
  }

  #blame(message: string): Accident {
    const running = this.options.parts[Atomics.load(this.#vitals, RUNNING_PART)];
    return { failure: { part: running?.manifest.name ?? "", message }, key: running?.key };
  }

  #send(message: ToWorker): void {
    this.#thread.postMessage(message);
  }
}
