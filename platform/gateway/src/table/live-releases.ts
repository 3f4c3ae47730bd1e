import type { GatewayContext } from "../options";
import { ReleaseSet } from "../release";
import {
  readStoredSettings,
  type SettingChange,
  type StoredSettings,
  writeSetting,
} from "../settings/stored-settings";
import type { ReleaseStore } from "../store/release-store";
import { Lineup } from "./lineup";
import { type Change, parseTable, type Table } from "./table";

export type Snapshot = Lineup & { version: number };

/** This instance's view of the release table. It outlasts a database that is down. */
export class LiveReleases {
  current: Snapshot = Object.assign(
    new Lineup({ parts: [], canaries: [] }, new ReleaseSet([]), []),
    { version: -1 },
  );

  /** Awaited by whichever refresh finds a change. It must not reject. */
  onChange: () => Promise<void> = async () => undefined;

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
    const settings = await readStoredSettings(this.context.db);
    const lineup = await this.lineupOf(parseTable(row.content), settings);
    const { version } = row;
    if (version <= this.current.version) return this.current;
    this.current = Object.assign(lineup, { version });
    await this.onChange();
    return this.current;
  }

  async lineupOf(table: Table, settings: StoredSettings): Promise<Lineup> {
    const parts = await Promise.all(table.parts.map((id) => this.store.get(id)));
    const canaries = await Promise.all(table.canaries.map((id) => this.store.get(id)));
    const live = new ReleaseSet(parts, settings, this.context.publicEnvironment);
    return new Lineup(table, live, canaries);
  }

  /**
   * Resolves to false, with nothing written, when the table is no longer as in `from`. A change of
   * settings alone raises its version too, since that is what every instance watches.
   */
  commit(
    from: Snapshot,
    { table, events }: Change,
    settings: SettingChange[],
    actor: string,
  ): Promise<boolean> {
    const at = this.context.now();
    const history = [
      ...settings.map(({ part, release, name, text }) => {
        return { part, release, action: text === null ? `reset ${name}` : `set ${name}=${text}` };
      }),
      ...events,
    ];
    const inService = [...from.table.parts, ...from.table.canaries];
    return this.context.db.transaction().execute(async (trx) => {
      const { numUpdatedRows } = await trx
        .updateTable("releaseTable")
        .set({ version: from.version + 1, content: JSON.stringify(table) })
        .where("version", "=", from.version)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return false;
      for (const setting of settings) await writeSetting(trx, setting);
      await trx
        .insertInto("releaseHistory")
        .values(history.map((event) => ({ ...event, actor, at })))
        .execute();
      for (const { reason, ...event } of events) {
        if (reason) await this.context.announce?.(trx, { ...event, reason, at });
      }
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
