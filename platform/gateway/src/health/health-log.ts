import type { Transaction } from "kysely";
import type { GatewayContext } from "../options";
import { keyOf, type ReleaseId } from "../release";
import { ownFrames } from "../source-maps/frames";
import { lockReleaseTable } from "../table/lock";
import type { GatewayTables } from "../tables";
import { printable } from "./printable";

type ErrorRow = GatewayTables["releaseErrors"];
type Trx = Transaction<GatewayTables>;

/** For each release, from the server and from browsers. */
const MESSAGES_KEPT = 20;
/** For each source between two saves, so that a flood from browsers hides no server error. */
const MESSAGES_WAITING = 100;

/** Counts page views and errors by release. Counts wait in memory, off the shopper's path. */
export class HealthLog {
  readonly #views = new Map<string, ReleaseId & { count: number }>();
  readonly #errors = { server: new Map<string, ErrorRow>(), browser: new Map<string, ErrorRow>() };
  #lastSave: Promise<void> = Promise.resolve();

  constructor(private readonly context: GatewayContext) {}

  viewed(id: ReleaseId): void {
    const count = (this.#views.get(keyOf(id))?.count ?? 0) + 1;
    this.#views.set(keyOf(id), { ...id, count });
  }

  failed({ part, release }: ReleaseId, source: ErrorRow["source"], text: string, stack = ""): void {
    this.context.observer?.failed(part, source);
    const message = printable(text);
    const waiting = this.#errors[source];
    const key = `${keyOf({ part, release })} ${message}`;
    const count = (waiting.get(key)?.count ?? 0) + 1;
    if (count === 1 && waiting.size >= MESSAGES_WAITING) return;
    const frames = waiting.get(key)?.frames ?? ownFrames({ part, release }, stack);
    waiting.set(key, { part, release, source, message, frames, count, lastAt: this.context.now() });
  }

  /**
   * Resolves once all that was counted before the call is stored, also what another save has
   * taken. Counts that cannot be saved are dropped.
   */
  save(): Promise<void> {
    const write = (): Promise<void> => this.#write();
    this.#lastSave = this.#lastSave.then(write, write);
    return this.#lastSave;
  }

  async #write(): Promise<void> {
    const views = drain(this.#views);
    const errors = [...drain(this.#errors.server), ...drain(this.#errors.browser)];
    if (views.length + errors.length === 0) return;
    await this.context.db.transaction().execute(async (trx) => {
      await lockReleaseTable(trx);
      for (const { count, ...id } of views) await addViews(trx, id, count);
      if (errors.length > 0) await addErrors(trx, errors);
    });
  }
}

function drain<Value>(map: Map<string, Value>): Value[] {
  const values = [...map.values()];
  map.clear();
  return values;
}

async function addViews(trx: Trx, id: ReleaseId, count: number): Promise<void> {
  await trx
    .updateTable("releases")
    .set((eb) => ({ pageViews: eb("pageViews", "+", count) }))
    .where((eb) => eb.and(id))
    .execute();
}

async function addErrors(trx: Trx, errors: ErrorRow[]): Promise<void> {
  await trx
    .insertInto("releaseErrors")
    .values(errors)
    .onConflict((conflict) =>
      conflict.columns(["part", "release", "source", "message"]).doUpdateSet((eb) => ({
        count: eb("releaseErrors.count", "+", eb.ref("excluded.count")),
        lastAt: eb.ref("excluded.lastAt"),
        frames: eb.fn.coalesce("releaseErrors.frames", "excluded.frames"),
      })),
    )
    .execute();

  const groups = new Map(errors.map((error) => [`${keyOf(error)} ${error.source}`, error]));
  for (const { part, release, source } of groups.values()) {
    const commonest = trx
      .selectFrom("releaseErrors")
      .select("message")
      .where((eb) => eb.and({ part, release, source }))
      .orderBy("count", "desc")
      .orderBy("lastAt", "desc")
      .limit(MESSAGES_KEPT);
    await trx
      .deleteFrom("releaseErrors")
      .where((eb) => eb.and({ part, release, source }))
      .where("message", "not in", commonest)
      .execute();
  }
}
