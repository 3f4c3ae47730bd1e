export interface Job {
  name: string;
  everyMs: number;
  /** Its first run is part of starting. The others wait one interval for theirs. */
  atStart?: boolean;
  work(): unknown;
}

interface Log {
  error(details: { err: unknown; job: string }, message: string): void;
}

interface Entry {
  job: Job;
  running?: Promise<void>;
  /** Why the last run failed, if it did. */
  failure?: string;
}

/**
 * Recurring background work. A job never overlaps itself in one process; with several instances,
 * it must claim its rows in the database. A failed run is tried again at the next turn.
 */
export class Jobs {
  readonly #entries = new Map<string, Entry>();
  #timers: NodeJS.Timeout[] = [];

  constructor(private readonly log: Log) {}

  add(job: Job): void {
    if (this.#entries.has(job.name)) throw new Error(`There are two jobs named "${job.name}".`);
    this.#entries.set(job.name, { job });
  }

  /** Starts the jobs added so far. */
  async start(): Promise<void> {
    const entries = [...this.#entries.values()];
    this.#timers = entries.map((entry) =>
      setInterval(() => entry.running ?? this.run(entry.job.name), entry.job.everyMs),
    );
    await Promise.all(entries.map(({ job }) => job.atStart && this.run(job.name)));
  }

  /** Runs a job now, after any run that is under way. Its failure is logged, not thrown. */
  async run(name: string): Promise<void> {
    const entry = this.#entries.get(name);
    if (!entry) throw new Error(`There is no job named "${name}".`);
    const run = Promise.resolve(entry.running).then(() => this.#attempt(entry));
    entry.running = run;
    await run;
    if (entry.running === run) entry.running = undefined;
  }

  /** Resolves once the runs under way have ended. */
  async stop(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.all([...this.#entries.values()].map(({ running }) => running));
  }

  /** A failure like the last is not logged, or an outage would add a line per job every second. */
  async #attempt(entry: Entry): Promise<void> {
    try {
      await entry.job.work();
      entry.failure = undefined;
    } catch (error) {
      const failure = String(error);
      if (failure !== entry.failure) {
        this.log.error({ err: error, job: entry.job.name }, "A job failed");
      }
      entry.failure = failure;
    }
  }
}
