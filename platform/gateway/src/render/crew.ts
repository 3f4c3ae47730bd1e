import type { RenderLimits } from "./limits";
import { RenderQueue, type Turn } from "./render-queue";
import type { RenderWorker } from "./render-worker";
import { OVERRUN, SATURATED, type ThreadLoad } from "./thread-load";

/** How often a crew with a queue looks at what holds it up. */
const REVIEW_MS = 20;
/** A burst that ends sooner is over before another worker could help. */
const REVIEWS_BEFORE_GROWING = 15;
export const IDLE_MS = 30_000;

interface CrewOptions {
  limits: RenderLimits;
  mainThread: ThreadLoad;
  now(): number;
  /** How many workers the set may have just now. */
  mostWorkers(): number;
  startWorker(): RenderWorker;
}

/** The workers of one release set, and the queue for their places. */
export class Crew {
  #workers: RenderWorker[] = [];
  #reviewing: NodeJS.Timeout | undefined;
  #saturatedReviews = 0;
  #isMainOverrun = false;
  readonly #queue: RenderQueue;

  constructor(private readonly options: CrewOptions) {
    this.#queue = new RenderQueue(options.limits, options.now);
  }

  get workers(): RenderWorker[] {
    this.#workers = this.#workers.filter(({ alive }) => alive);
    return this.#workers;
  }

  get queued(): number {
    return this.#queue.length;
  }

  get busy(): boolean {
    return this.queued > 0 || this.workers.some(({ busy }) => busy);
  }

  /** The oldest worker, which is started if there is none. */
  lead(): RenderWorker {
    return this.workers[0] ?? this.#addWorker();
  }

  enqueue(turn: Turn): void {
    // Otherwise the pages of one stuck remote would fill the queue.
    if (this.#isStuckOn(turn.part)) turn.refuse();
    else this.#queue.add(turn);
    this.dispatch();
    if (this.queued > 0 && !this.#reviewing) this.#startReviews();
  }

  /** Fills the free places. The oldest workers go first, so that the others can fall idle. */
  dispatch(): void {
    if (this.queued === 0) return;
    const lead = this.lead();
    // Renders' calls to the API would keep that thread from accepting connections, an order's too.
    const places = this.#isMainOverrun ? 1 : this.options.limits.places;
    for (const worker of this.workers.filter((one) => one === lead || one.ready)) {
      while (worker.placesTaken < places) {
        const turn = this.#queue.take();
        if (!turn) return;
        if (this.#isStuckOn(turn.part)) turn.refuse();
        else turn.start(worker);
      }
    }
  }

  /** Ends the workers that a crowd called for, once it has gone. */
  trim(): void {
    for (const worker of this.workers.slice(1)) {
      const isNeeded =
        this.options.mostWorkers() > 1 && this.options.now() - worker.usedAt < IDLE_MS;
      if (!isNeeded && !worker.busy) void worker.stop();
    }
  }

  async stop(): Promise<void> {
    this.#queue.refuseAll();
    await Promise.all(this.workers.map((worker) => worker.stop()));
  }

  #startReviews(): void {
    this.options.mainThread.forget();
    for (const { load } of this.workers) load.forget();
    this.#saturatedReviews = 0;
    this.#reviewing = setInterval(() => this.#review(), REVIEW_MS);
  }

  #review(): void {
    this.#queue.sweep();
    const mainShare = this.options.mainThread.share();
    this.#isMainOverrun = mainShare > OVERRUN;
    const unhurried = this.workers.filter(({ ready, load }) => ready && load.share() < SATURATED);
    for (const worker of unhurried) worker.freePlaces(mainShare < SATURATED);
    this.dispatch();

    const isSaturated = this.queued > 0 && unhurried.length === 0;
    this.#saturatedReviews = isSaturated ? this.#saturatedReviews + 1 : 0;
    if (this.#saturatedReviews >= REVIEWS_BEFORE_GROWING) this.#grow();
    if (this.queued > 0) return;
    this.#isMainOverrun = false;
    clearInterval(this.#reviewing);
    this.#reviewing = undefined;
  }

  #grow(): void {
    const { workers } = this;
    this.#saturatedReviews = 0;
    if (workers.length < this.options.mostWorkers() && workers.every(({ ready }) => ready)) {
      this.#addWorker();
    }
  }

  #addWorker(): RenderWorker {
    const worker = this.options.startWorker();
    this.#workers.push(worker);
    return worker;
  }

  #isStuckOn(part: string): boolean {
    const { workers } = this;
    const underWay = workers.reduce((sum, worker) => sum + worker.pagesOf(part), 0);
    return underWay >= this.options.limits.pagesOfPart * Math.max(workers.length, 1);
  }
}
