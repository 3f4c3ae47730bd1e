import type { ApiContext } from "../../kernel/context";
import { Refusal } from "../../kernel/refusal";
import { causesOf } from "../findings";
import type { ImportUpload } from "../read-import-request";
import { JobFiles } from "./job-files";
import { cutShort, HEARTBEAT_MS, type JobRow, optionsOf } from "./job-rows";
import { runApart } from "./run-apart";
import type { Task } from "./task";

/** A file that waits with its request is held in memory, unlike a job's. */
const MAX_HELD_FILES = 4;

/** This instance's checks and imports. They run one at a time, which bounds their memory. */
export class ImportQueue {
  readonly #closing = new AbortController();
  #last: Promise<void> = Promise.resolve();
  #heldFiles = 0;

  constructor(private readonly context: ApiContext) {}

  /** Checks a file that is not stored, and gives the result as JSON. */
  async check(
    { bytes, options }: ImportUpload,
    wanted: Exclude<Task["wanted"], "report">,
  ): Promise<Buffer> {
    if (this.#heldFiles === MAX_HELD_FILES) {
      const message = "The shop is busy with other files. Try again when they are done.";
      throw new Refusal("imports-busy", message, { status: 429 });
    }
    this.#heldFiles++;
    const task = { bytes: bytes.length, options, wanted };
    const work = (): Promise<Buffer> => runApart(this.context, task, [bytes], this.#closing.signal);
    return this.#inTurn(work).finally(() => this.#heldFiles--);
  }

  /** Takes on a job that has just become `checking` or `running`. Its row says how it ends. */
  add(job: JobRow): void {
    const logFailure = (error: unknown): void =>
      this.context.log.error({ err: error }, "An import stopped");
    const heartbeat = setInterval(() => this.#record(job, {}).catch(logFailure), HEARTBEAT_MS);
    this.#inTurn(() => this.#run(job))
      .catch(logFailure)
      .finally(() => clearInterval(heartbeat));
  }

  /** Ends all work at once. A batch that was being saved is undone whole. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#last;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work);
    // Without its result, which can be tens of megabytes.
    this.#last = Promise.allSettled([result]).then(() => undefined);
    return result;
  }

  async #run(job: JobRow): Promise<void> {
    const { signal } = this.#closing;
    const isImport = job.state === "running";
    const files = new JobFiles(this.context.files, job.id);
    try {
      await this.#record(job, { step: JSON.stringify({ name: "reading", done: 0, total: 0 }) });
      const options = {
        ...optionsOf(job),
        pictures: await files.pictures(),
        withCosts: job.withCosts === 1,
      };
      const wanted = isImport ? "report" : "preview";
      const task: Task = {
        jobId: job.id,
        bytes: job.bytes ?? 0,
        options,
        wanted,
        actor: job.actor ?? undefined,
      };
      const result = await runApart(this.context, task, files.pieces(task.bytes), signal);
      await files.putResult(wanted, result);
      await this.#record(job, { state: isImport ? "done" : "checked" });
    } catch (error) {
      if (error instanceof Refusal) {
        const problems = JSON.stringify(causesOf(error));
        await this.#record(job, { state: isImport ? "stopped" : "refused", problems });
        return;
      }
      await this.#record(job, { state: cutShort(job.state) });
      if (signal.aborted) return;
      throw error;
    }
    if (isImport) await files.removeUpload();
  }

  /** Changes nothing once the job has moved on, as it may have on another instance. */
  async #record({ id, state }: JobRow, change: Partial<JobRow>): Promise<void> {
    const { db, now } = this.context;
    await db
      .updateTable("imports")
      .set({ ...change, updatedAt: now() })
      .where((eb) => eb.and({ id, state }))
      .execute();
  }
}
