import type { ImportProgress } from "poshak/shared/contracts/import";
import type { ApiContext } from "../core/context";
import { notFound } from "../core/refusal";
import type { ImportPlan } from "./plan-import";
import { type ImportRun, runImport } from "./run-import";

/** An import that has saved nothing for this long has lost its process. */
const SILENCE_MS = 60_000;

/** Imports that go on after their request is answered, so that closing the tab does no harm. */
export class BackgroundImports {
  readonly #running = new Set<Promise<void>>();
  readonly #closing = new AbortController();

  constructor(private readonly context: ApiContext) {}

  async start(plan: ImportPlan, run: ImportRun): Promise<ImportProgress> {
    const { db, now, log } = this.context;
    const progress = await db
      .insertInto("imports")
      .values({ state: "running", saved: 0, total: plan.products.length, updatedAt: now() })
      .returning(["id", "state", "saved", "total"])
      .executeTakeFirstOrThrow();
    const work = this.#run(progress.id, plan, run)
      .catch((error: unknown) => log.error({ err: error }, "An import stopped"))
      .finally(() => this.#running.delete(work));
    this.#running.add(work);
    return progress;
  }

  async progress(id: number): Promise<ImportProgress> {
    const { db, now } = this.context;
    const row = await db.selectFrom("imports").selectAll().where("id", "=", id).executeTakeFirst();
    if (!row) throw notFound("This import");
    const isLost = row.state === "running" && now() - row.updatedAt > SILENCE_MS;
    return { id, state: isLost ? "stopped" : row.state, saved: row.saved, total: row.total };
  }

  /** Stops each import after the batch that it is saving. */
  async stop(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#running);
  }

  async #run(id: number, plan: ImportPlan, run: ImportRun): Promise<void> {
    const record = async (change: Partial<ImportProgress>): Promise<void> => {
      const values = { ...change, updatedAt: this.context.now() };
      await this.context.db.updateTable("imports").set(values).where("id", "=", id).execute();
    };
    const onSaved = async (saved: number): Promise<void> => {
      await record({ saved });
      if (saved < plan.products.length) this.#closing.signal.throwIfAborted();
    };
    try {
      await runImport(this.context, plan, { ...run, onSaved });
      await record({ state: "done" });
    } catch (error) {
      await record({ state: "stopped" });
      throw error;
    }
  }
}
