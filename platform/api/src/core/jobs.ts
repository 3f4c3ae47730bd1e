import type { FastifyBaseLogger } from "fastify";

interface Job {
  name: string;
  everyMs: number;
  work(): Promise<void>;
}

/**
 * Recurring background work. A job never overlaps itself in one process; with several instances,
 * it must claim its rows in the database. A failed run is logged and tried at the next turn.
 */
export class Jobs {
  readonly #jobs = new Map<string, Job>();
  readonly #running = new Map<string, Promise<void>>();
  #timers: NodeJS.Timeout[] = [];

  constructor(private readonly log: FastifyBaseLogger) {}

  add(job: Job): void {
    this.#jobs.set(job.name, job);
  }

  start(): void {
    this.#timers = [...this.#jobs.values()].map(({ name, everyMs }) =>
      setInterval(() => this.#running.has(name) || this.run(name), everyMs),
    );
  }

  /** Runs a job now, after any run that is under way. */
  async run(name: string): Promise<void> {
    const job = this.#jobs.get(name);
    if (!job) throw new Error(`There is no job named "${name}".`);
    const run = Promise.resolve(this.#running.get(name))
      .then(job.work)
      .catch((error: unknown) => this.log.error({ err: error, job: name }, "A job failed"));
    this.#running.set(name, run);
    await run;
    if (this.#running.get(name) === run) this.#running.delete(name);
  }

  async stop(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.all(this.#running.values());
  }
}
