import type { GatewayContext } from "../options";
import { ReleaseSet } from "../release";
import type { ReleaseStore } from "../store/release-store";
import type { Change, Table } from "./table";

/** A table with its releases at hand. */
export interface Lineup {
  table: Table;
  live: ReleaseSet;
  /** What the canary's visitors get. */
  canary: ReleaseSet | undefined;
}

export type Snapshot = Lineup & { version: number };

/** This instance's view of the release table. It outlasts a database that is down. */
export class LiveReleases {
  current: Snapshot = {
    version: -1,
    table: { parts: [], canary: null },
    live: new ReleaseSet([]),
    canary: undefined,
  };

  constructor(
    private readonly context: GatewayContext,
    private readonly store: ReleaseStore,
  ) {}

  async refresh(): Promise<Snapshot> {
    const row = await this.context.db
      .selectFrom("releaseTable")
      .selectAll()
      .where("version", ">", this.current.version)
      .executeTakeFirst();
    if (!row) return this.current;
    const lineup = await this.lineupOf(JSON.parse(row.content));
    if (row.version > this.current.version) this.current = { ...lineup, version: row.version };
    return this.current;
  }

  async lineupOf(table: Table): Promise<Lineup> {
    const live = new ReleaseSet(await Promise.all(table.parts.map((id) => this.store.get(id))));
    const canary = table.canary ? live.with([await this.store.get(table.canary)]) : undefined;
    return { table, live, canary };
  }

  /** Resolves to false, with nothing written, when the table is no longer as in `from`. */
  commit(from: Snapshot, { table, events }: Change, actor: string): Promise<boolean> {
    const at = this.context.now();
    const inService = [...from.table.parts, from.table.canary ?? []].flat();
    return this.context.db.transaction().execute(async (trx) => {
      const { numUpdatedRows } = await trx
        .updateTable("releaseTable")
        .set({ version: from.version + 1, content: JSON.stringify(table) })
        .where("version", "=", from.version)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return false;
      await trx
        .insertInto("releaseHistory")
        .values(events.map((event) => ({ ...event, actor, at })))
        .execute();
      // Tabs that are open now keep these releases, however long ago they were uploaded.
      await trx
        .updateTable("releases")
        .set({ usedAt: at })
        .where((eb) => eb.or(inService.map(({ part, release }) => eb.and({ part, release }))))
        .execute();
      return true;
    });
  }
}
