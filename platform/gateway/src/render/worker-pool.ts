import { SERVER_BUNDLE, SHELL } from "poshak/internal/federation/release";
import type { GatewayContext } from "../options";
import { messageOf } from "../refusal";
import type { Release, ReleaseSet } from "../release";
import { Crew, IDLE_MS } from "./crew";
import type { Accident, Outcome, RenderOrder, WorkerPart } from "./messages";
import type { Ticket } from "./render-queue";
import { type RenderJob, RenderWorker } from "./render-worker";
import {
  apartFor,
  type InService,
  ofCanaries,
  type Repertoire,
  repertoireOf,
  type Side,
} from "./repertoire";
import { ThreadLoad } from "./thread-load";

/** Besides those of shoppers: for trials, previews, hearings and the set that was live last. */
const SPARE_CREWS = 2;

interface PoolHooks {
  /** The live set keeps a worker, and so do the canaries between them. */
  inService(): InService;
  /** An error outside any one render. */
  onError(side: Side, releases: Release[], accident: Accident, fatal: boolean): void;
}

/** There was no place for the render, or nobody wanted it any more. It is nobody's failure. */
export const BUSY = { kind: "busy" } as const;

interface Entry {
  crew: Crew;
  usedAt: number;
  /** Some part's files could not be read. */
  incomplete: boolean;
}

/** A crew per repertoire, started when needed. Ending one frees all that its code holds. */
export class WorkerPool {
  readonly #crews = new Map<string, Entry>();
  /** So that a crowd at a cold set reads its files once. */
  readonly #starting = new Map<string, Promise<Entry>>();
  #closed = false;

  constructor(
    private readonly context: GatewayContext,
    private readonly hooks: PoolHooks,
  ) {}

  /** Renders when a place is free. `job` is called only then, so no allowance counts the wait. */
  async renderInTurn(
    set: ReleaseSet,
    ticket: Ticket,
    job: () => RenderJob,
  ): Promise<Outcome | typeof BUSY> {
    const crew = await this.#crewOf(this.#repertoireOf(set));
    return new Promise((resolve) => {
      crew.enqueue({
        ...ticket,
        start: (worker) => resolve(worker.render(orderOf(set, job()), ticket.part)),
        refuse: () => resolve(BUSY),
      });
    });
  }

  /** Past the queue, for the gate, which tries one page at a time and must not be turned away. */
  async renderNow(set: ReleaseSet, job: RenderJob): Promise<Outcome> {
    return (await this.#crewOf(this.#repertoireOf(set))).lead().render(orderOf(set, job));
  }

  /** In a worker that serves no visitor. */
  async renderApart(set: ReleaseSet, job: RenderJob): Promise<Outcome> {
    return (await this.#crewOf(apartFor(set))).lead().render(orderOf(set, job));
  }

  sideOf(set: ReleaseSet): Side {
    return this.#sideNow(this.#repertoireOf(set).key);
  }

  async start(set: ReleaseSet): Promise<void> {
    (await this.#crewOf(this.#repertoireOf(set))).lead();
  }

  get workers(): number {
    return [...this.#crews.values()].reduce((sum, { crew }) => sum + crew.workers.length, 0);
  }

  get queued(): number {
    return [...this.#crews.values()].reduce((sum, { crew }) => sum + crew.queued, 0);
  }

  /** Ends the workers that are no longer needed, but never one that is rendering. */
  trim(): void {
    this.#endSpares();
    for (const [key, { crew, incomplete }] of this.#crews) {
      // The next page starts another, which tries the file store again.
      if (incomplete) this.#end(key);
      else crew.trim();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    const stopping = [...this.#crews.values()].map(({ crew }) => crew.stop());
    this.#crews.clear();
    await Promise.all(stopping);
  }

  #repertoireOf(set: ReleaseSet): Repertoire {
    return repertoireOf(set, this.hooks.inService().lineup);
  }

  /** Canaries may grow to their share of the live set's workers. */
  #mostWorkers(key: string): number {
    const { workers } = this.context.renderLimits;
    const side = this.#sideNow(key);
    if (side !== "canary") return side === "live" ? workers : 1;
    const { canaries } = this.hooks.inService().lineup.table;
    const percent = Math.max(1, ...canaries.map((canary) => canary.percent));
    return Math.ceil((workers * percent) / 100);
  }

  async #crewOf(repertoire: Repertoire): Promise<Crew> {
    const entry = this.#crews.get(repertoire.key) ?? (await this.#startOnce(repertoire));
    entry.usedAt = performance.now();
    return entry.crew;
  }

  #startOnce(repertoire: Repertoire): Promise<Entry> {
    const starting =
      this.#starting.get(repertoire.key) ??
      this.#startCrew(repertoire).finally(() => this.#starting.delete(repertoire.key));
    this.#starting.set(repertoire.key, starting);
    return starting;
  }

  async #startCrew(repertoire: Repertoire): Promise<Entry> {
    const parts = await Promise.all(
      shellFirst(repertoire).map(async (release) => ({
        ...(await readPart(release)),
        grant: repertoire.grantOf(release),
      })),
    );
    if (this.#closed) throw new Error("The gateway is closed.");
    const { renderLimits: limits, now } = this.context;
    const crew: Crew = new Crew({
      limits,
      mainThread: new ThreadLoad(performance.eventLoopUtilization),
      now,
      mostWorkers: () => this.#mostWorkers(repertoire.key),
      startWorker: () =>
        new RenderWorker({
          file: this.context.workerFile,
          deadlineMs: this.context.renderDeadlineMs,
          parts,
          now,
          onError: (accident, fatal) =>
            this.hooks.onError(this.#sideNow(repertoire.key), repertoire.releases, accident, fatal),
          onRoom: () => crew.dispatch(),
        }),
    });
    const incomplete = parts.some((part) => part.unreadable);
    const entry = { crew, usedAt: performance.now(), incomplete };
    this.#crews.set(repertoire.key, entry);
    this.#endSpares();
    return entry;
  }

  /** A trial's crew becomes the live one when its set is deployed. */
  #sideNow(key: string): Side {
    const { live, lineup } = this.hooks.inService();
    if (key === live.key) return "live";
    return key === ofCanaries(lineup).key ? "canary" : "spare";
  }

  #end(key: string): void {
    const crew = this.#crews.get(key)?.crew;
    if (!crew || crew.busy) return;
    this.#crews.delete(key);
    void crew.stop();
  }

  #endSpares(): void {
    const spares = [...this.#crews]
      .filter(([key]) => this.#sideNow(key) === "spare")
      .sort(([, a], [, b]) => b.usedAt - a.usedAt);
    spares.forEach(([key, { usedAt }], position) => {
      const needed = position < SPARE_CREWS && performance.now() - usedAt < IDLE_MS;
      if (!needed) this.#end(key);
    });
  }
}

function orderOf({ releases }: ReleaseSet, job: RenderJob): RenderJob & RenderOrder {
  return { ...job, releases: releases.map(({ key }) => key) };
}

function shellFirst({ releases }: Repertoire): Release[] {
  const shell = releases.find(({ manifest }) => manifest.name === SHELL);
  if (!shell) throw new Error("No shell is live, so no page can be rendered.");
  return [shell, ...releases.filter((release) => release !== shell)];
}

/** A remote whose files cannot be read fails when it is used, and costs only its own area. */
async function readPart({
  key,
  manifest,
  baseUrl,
  read,
}: Release): Promise<Omit<WorkerPart, "grant">> {
  try {
    const code = String(await read(SERVER_BUNDLE));
    const styles = manifest.styles ? String(await read(manifest.styles)) : "";
    return { key, manifest, baseUrl, code, styles };
  } catch (error) {
    if (manifest.name === SHELL) throw error;
    return { key, manifest, baseUrl, code: "", styles: "", unreadable: messageOf(error) };
  }
}
