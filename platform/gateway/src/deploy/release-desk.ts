import { createHash } from "node:crypto";
import { SHELL } from "poshak/internal/federation/release";
import { claimsOf } from "../pages/redirects";
import { ReleaseRefusal } from "../refusal";
import type { ReleaseId } from "../release";
import type { Services } from "../services";
import { readNotes } from "../store/release-notes";
import { promote, rollBack } from "../table/changes";
import { canaryOf, removedParts, type Table } from "../table/table";
import type { Applied, Note, ReleaseHealth, Status } from "./contract";
import type { ApplyOptions, Plan } from "./deployer";
import { readHealth } from "./read-health";
import { readHistory } from "./read-history";

const HISTORY_SHOWN = 30;

export interface PartOverview {
  name: string;
  /** Differs whenever promoting or rolling back would do something else. */
  state: string;
  live: ReleaseHealth | null;
  canary: (ReleaseHealth & { percent: number; promotesItself: boolean }) | null;
  /** What rolling back would do, with the live routes that would go. Null if it cannot be done. */
  rollback: (Note & { action: string; release: string; lostRoutes: string[] }) | null;
  history: Status["history"];
}

export interface DeskRequest {
  part: string;
  /** The part's `state`, as the person saw it. */
  state: string;
  actor: string;
}

/** Releases for a person at a screen, whom the caller has signed in. It needs no deploy token. */
export class ReleaseDesk {
  constructor(private readonly services: Services) {}

  async read(): Promise<PartOverview[]> {
    const { context, health, releases } = this.services;
    await health.save();
    const { table } = await releases.refresh();
    const inService = [...table.parts, ...table.canaries];
    const healthOf = await readHealth(this.services, inService);
    // A withdrawn remote is in no table, but its history says why it left.
    const kept = await context.db
      .selectFrom("releases")
      .select("part")
      .distinct()
      .where("part", "in", (eb) => eb.selectFrom("releaseHistory").select("part"))
      .execute();
    const names = new Set([...inService, ...removedParts(table), ...kept].map(({ part }) => part));

    const overviews = [...names].sort().map(async (name): Promise<PartOverview> => {
      const live = table.parts.find(({ part }) => part === name);
      const canary = canaryOf(table, name);
      const promotesItself = canary?.autoPromote !== undefined && !canary.autoPromote.held;
      return {
        name,
        state: stateOf(table, name),
        live: live ? healthOf(live) : null,
        canary: canary ? { ...healthOf(canary), percent: canary.percent, promotesItself } : null,
        rollback: await this.#foreseeRollback(table, name),
        history: await readHistory(context.db, HISTORY_SHOWN, name),
      };
    });
    return Promise.all(overviews);
  }

  /** The patterns that the releases in service answer, canaries too. */
  async claims(): Promise<{ part: string; path: string; redirects: boolean }[]> {
    const { live, canaries } = await this.services.releases.refresh();
    return [...live.releases, ...canaries].flatMap(({ manifest }) =>
      claimsOf(manifest).map(({ path, to }) => ({ part: manifest.name, path, redirects: !!to })),
    );
  }

  async fillersOf(slot: string): Promise<string[]> {
    const { live } = await this.services.releases.refresh();
    return live.releases.flatMap(({ manifest: { name, slots } }) =>
      name !== SHELL && slots.includes(slot) ? name : [],
    );
  }

  promote(request: DeskRequest): Promise<Applied> {
    return this.#apply(request, (table, now) => promote(table, request.part, now));
  }

  rollBack(request: DeskRequest): Promise<Applied> {
    const plan: Plan = (table) => rollBack(table, request.part);
    return this.#apply(request, plan, { despiteApiFailure: true });
  }

  /** The state is compared inside the plan, so it holds against other instances too. */
  #apply(request: DeskRequest, plan: Plan, options?: Partial<ApplyOptions>): Promise<Applied> {
    const { part, state, actor } = request;
    const ifUnchanged: Plan = (table, now) => {
      if (stateOf(table, part) === state) return plan(table, now);
      const message = `${part} has changed since this page was loaded, so nothing more was done.`;
      throw new ReleaseRefusal(409, "changed-meanwhile", message);
    };
    return this.services.deployer.apply(ifUnchanged, { ...options, actor });
  }

  async #foreseeRollback(table: Table, part: string): Promise<PartOverview["rollback"]> {
    const change = unlessRefused(() => rollBack(table, part));
    const [event] = change?.events ?? [];
    if (!change || !event) return null;
    const noteOf = await readNotes(this.services.context.db, [event]);
    const [before, after] = await Promise.all(
      [table, change.table].map(({ parts }) =>
        this.#routesOf(parts.find((one) => one.part === part)),
      ),
    );
    const lostRoutes = (before ?? []).filter((path) => !after?.includes(path));
    return { action: event.action, release: event.release, ...noteOf(event), lostRoutes };
  }

  async #routesOf(id: ReleaseId | undefined): Promise<string[]> {
    const release = id && (await this.services.store.find(id));
    return release?.manifest.routes.map(({ path }) => path) ?? [];
  }
}

/** A canary's share is left out, since it may grow by itself while somebody reads. */
function stateOf(table: Table, name: string): string {
  const [live, removed] = [table.parts, table.removed ?? []].map((entries) => {
    const entry = entries.find(({ part }) => part === name);
    return entry && [entry.release, entry.earlier];
  });
  const state = JSON.stringify([live, removed, canaryOf(table, name)?.release]);
  return createHash("sha256").update(state).digest("hex").slice(0, 16);
}

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ReleaseRefusal) return undefined;
    throw error;
  }
}
