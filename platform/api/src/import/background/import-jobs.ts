import type { ImportRequest } from "@poshak/admin-contracts/import";
import {
  countPieces,
  type ImportStep,
  type NewImportJob,
  PIECE_BYTES,
} from "@poshak/admin-contracts/import-jobs";
import type { Staff } from "@poshak/admin-contracts/staff";
import { lastMove } from "../../catalog/stock/moved-by-orders";
import { changeOnce, type StaffRequest } from "../../kernel/change-once";
import type { ApiContext } from "../../kernel/context";
import { notFound, Refusal } from "../../kernel/refusal";
import { costAccess } from "../../staff/cost-access";
import type { ImportUpload } from "../read-import-request";
import type { ImportQueue } from "./import-queue";
import { assertMayOpen } from "./job-access";
import { JobFiles, type ResultKind } from "./job-files";
import { findRow, type JobRow, optionsOf, stateOf } from "./job-rows";

type Request = StaffRequest & { staff: Staff };

const WAITING: ImportStep = { name: "waiting", done: 0, total: 0 };

/** The steps by which a stored file is checked and imported. Each is safe to ask for twice. */
export class ImportJobs {
  constructor(
    private readonly context: ApiContext,
    private readonly queue: ImportQueue,
  ) {}

  async create(job: NewImportJob, request: Request): Promise<JobRow> {
    const { fileName, bytes, pictures, ...options } = job;
    const { db, now } = this.context;
    const file = { fileName, bytes, actor: request.staff.email, options: JSON.stringify(options) };
    const withCosts = Number(costAccess(request.staff).withCosts);
    const id = await changeOnce(db, request, async (trx) => {
      const progress = { state: "uploading", saved: 0, total: 0, updatedAt: now() } as const;
      const insert = trx.insertInto("imports").values({ ...file, ...progress, withCosts });
      return (await insert.returning("id").executeTakeFirstOrThrow()).id;
    });
    const row = await findRow(this.context, id);
    // A repeat of a colleague's request finds that colleague's job.
    assertMayOpen(row, request.staff);
    if (row.state === "uploading") await this.#files(id).putPictures(pictures);
    return row;
  }

  async addPiece(id: number, index: number, piece: Buffer): Promise<void> {
    const { state, bytes } = await findRow(this.context, id);
    if (state !== "uploading") throw outOfTurn("This file has been sent already.");
    const length = Math.min(PIECE_BYTES, Number(bytes) - index * PIECE_BYTES);
    if (index >= countPieces(Number(bytes)) || piece.length !== length) {
      const message = `Send the file in pieces of ${PIECE_BYTES} bytes, numbered from 0.`;
      throw new Refusal("invalid-input", message, { status: 400 });
    }
    await this.#files(id).putPiece(index, piece);
  }

  async check(id: number): Promise<JobRow> {
    const row = await findRow(this.context, id);
    const state = stateOf(row, this.context.now());
    if (state !== "uploading" && state !== "unchecked") return row;
    await this.#files(id).expectWhole(Number(row.bytes));
    const options = { ...optionsOf(row), stockMark: await lastMove(this.context.db) };
    return this.#begin(row, { state: "checking", options: JSON.stringify(options) });
  }

  async start(id: number, pictures: ImportRequest["pictures"], actor: string): Promise<JobRow> {
    const row = await findRow(this.context, id);
    const state = stateOf(row, this.context.now());
    if (state === "running" || state === "done") return row;
    if (row.bytes === null || (state !== "checked" && state !== "stopped")) {
      throw outOfTurn("This file has not passed its check.");
    }
    await this.#files(id).expectWhole(row.bytes);
    if (state === "checked") await this.#files(id).putPictures(pictures);
    return this.#begin(row, { state: "running", actor });
  }

  /** Stores and starts a file that came whole, and has passed its check with `total` products. */
  async startWhole(
    { bytes, options }: ImportUpload,
    total: number,
    request: Request,
  ): Promise<JobRow> {
    const { withCosts: _withCosts, ...chosen } = options;
    const job = { ...chosen, fileName: "Uploaded file", bytes: bytes.length };
    const row = await this.create(job, request);
    if (row.state !== "uploading") return row;
    await this.#files(row.id).putWhole(bytes);
    return this.#begin(row, { state: "running", total });
  }

  /** Forgets a file of which nothing has been imported, and ends its check. */
  async discard(id: number): Promise<void> {
    const row = await this.context.db
      .deleteFrom("imports")
      .where("id", "=", id)
      .where("state", "not in", ["running", "stopped", "done"])
      .returning("id")
      .executeTakeFirst();
    if (row) return this.#files(id).remove();
    await findRow(this.context, id);
    throw outOfTurn("This file's import has been started.");
  }

  /** As JSON. Imports from before files were stored have their report in their row. */
  async result(id: number, kind: ResultKind): Promise<Buffer> {
    const stored = await this.#files(id).result(kind);
    if (stored) return stored;
    const imports = this.context.db.selectFrom("imports");
    const row = await imports.select("report").where("id", "=", id).executeTakeFirst();
    if (kind === "report" && row?.report) return Buffer.from(row.report);
    throw notFound(`This import's ${kind}`);
  }

  /** Of several who saw the same row, on any instances, only one begins the work. */
  async #begin({ id, state, updatedAt }: JobRow, change: Partial<JobRow>): Promise<JobRow> {
    const { db, now } = this.context;
    const begun = await db
      .updateTable("imports")
      .set({ ...change, step: JSON.stringify(WAITING), problems: null, updatedAt: now() })
      .where((eb) => eb.and({ id, state, updatedAt }))
      .returningAll()
      .executeTakeFirst();
    if (begun) this.queue.add(begun);
    return begun ?? findRow(this.context, id);
  }

  #files(id: number): JobFiles {
    return new JobFiles(this.context.files, id);
  }
}

function outOfTurn(message: string): Refusal {
  return new Refusal("import-out-of-turn", message);
}
