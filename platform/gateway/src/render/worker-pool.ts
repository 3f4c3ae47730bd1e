import { SERVER_BUNDLE, SHELL } from "poshak/shared/contracts/release";
import type { Api } from "poshak/shared/contracts/transport";
import type { GatewayContext } from "../options";
import { messageOf } from "../refusal";
import type { Release, ReleaseSet } from "../release";
import type { Failure, Outcome, PageRequest, WorkerPart } from "./messages";
import { RenderWorker } from "./render-worker";

/** Besides those of shoppers: for trials, previews, and the set that a rollback would restore. */
const SPARE_WORKERS = 2;
const SPARE_IDLE_MS = 30_000;

interface PoolHooks {
  /** The sets that shoppers get now. Their workers stay. */
  inService(): ReleaseSet[];
  /** An error outside any one render. */
  onError(set: ReleaseSet, failure: Failure, fatal: boolean): void;
}

/** A worker per release set, started when needed. Ending one frees all that its code holds. */
export class WorkerPool {
  readonly #workers = new Map<string, { worker: RenderWorker; usedAt: number }>();
  #closed = false;

  constructor(
    private readonly context: GatewayContext,
    private readonly hooks: PoolHooks,
  ) {}

  async render(set: ReleaseSet, request: PageRequest, api: Api): Promise<Outcome> {
    if (!this.#workers.get(set.key)?.worker.alive) await this.start(set);
    const entry = this.#workers.get(set.key);
    if (!entry) throw new Error("The gateway is closed.");
    entry.usedAt = performance.now();
    return entry.worker.render(request, api);
  }

  async start(set: ReleaseSet): Promise<void> {
    const parts = await Promise.all(shellFirst(set).map(readPart));
    if (this.#closed || this.#workers.get(set.key)?.worker.alive) return;
    const worker = new RenderWorker({
      file: this.context.workerFile,
      deadlineMs: this.context.renderDeadlineMs,
      parts,
      onError: (failure, fatal) => this.hooks.onError(set, failure, fatal),
    });
    this.#workers.set(set.key, { worker, usedAt: performance.now() });
    this.#endSpares();
  }

  /** Ends the workers that are no longer needed, but never one that is rendering. */
  trim(): void {
    this.#endSpares();
    // The next page starts another, which tries the file store again.
    for (const [key, { worker }] of this.#workers) if (worker.incomplete) this.#end(key);
  }

  #end(key: string): void {
    const worker = this.#workers.get(key)?.worker;
    if (!worker || worker.busy) return;
    this.#workers.delete(key);
    void worker.stop();
  }

  #endSpares(): void {
    const inService = this.hooks.inService().map(({ key }) => key);
    const spares = [...this.#workers]
      .filter(([key]) => !inService.includes(key))
      .sort(([, a], [, b]) => b.usedAt - a.usedAt);
    spares.forEach(([key, { usedAt }], position) => {
      const needed = position < SPARE_WORKERS && performance.now() - usedAt < SPARE_IDLE_MS;
      if (!needed) this.#end(key);
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    const stopping = [...this.#workers.values()].map(({ worker }) => worker.stop());
    this.#workers.clear();
    await Promise.all(stopping);
  }
}

function shellFirst(set: ReleaseSet): Release[] {
  const shell = set.find(SHELL);
  if (!shell) throw new Error("No shell is live, so no page can be rendered.");
  return [shell, ...set.releases.filter((release) => release !== shell)];
}

/** A remote whose files cannot be read fails when it is used, and costs only its own area. */
async function readPart({ manifest, baseUrl, read }: Release): Promise<WorkerPart> {
  try {
    const code = String(await read(SERVER_BUNDLE));
    const styles = manifest.styles ? String(await read(manifest.styles)) : "";
    return { manifest, baseUrl, code, styles };
  } catch (error) {
    if (manifest.name === SHELL) throw error;
    return { manifest, baseUrl, code: "", styles: "", unreadable: messageOf(error) };
  }
}
