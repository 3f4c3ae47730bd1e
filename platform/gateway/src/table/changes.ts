import { ReleaseRefusal } from "../refusal";
import { keyOf, type ReleaseId } from "../release";
import type { Canary, Change, LivePart, Table } from "./table";

const ROLLBACK_DEPTH = 10;

/** Makes releases live together. It ends a canary of any of their parts. */
export function deploy(table: Table, ids: ReleaseId[]): Change {
  const endsCanary = ids.some(({ part }) => part === table.canary?.part);
  return {
    table: { parts: putLive(table, ids, "team"), canary: endsCanary ? null : table.canary },
    events: ids.map((id) => ({ ...id, action: "deploy" })),
  };
}

export function awaitsBundled({ parts }: Table, { part, release }: ReleaseId): boolean {
  const live = parts.find((one) => one.part === part);
  return !live || (live.source === "bundled" && live.release !== release);
}

export function installBundled(table: Table, bundled: ReleaseId[]): Change {
  const ids = bundled.filter((id) => awaitsBundled(table, id));
  return {
    table: { ...table, parts: putLive(table, ids, "bundled") },
    events: ids.map((id) => ({ ...id, action: "install" })),
  };
}

/** Starts a canary, or gives the part's running one another release or share. */
export function startCanary(table: Table, canary: Canary): Change {
  const { part, release, percent } = canary;
  if (table.canary && table.canary.part !== part) {
    const running = keyOf(table.canary);
    throw conflict(`${running} is already a canary. Promote it or roll it back first.`);
  }
  if (table.parts.some((live) => keyOf(live) === keyOf(canary))) {
    throw conflict(`${keyOf(canary)} is already live for everyone.`);
  }
  return { table: { ...table, canary }, events: [{ part, release, action: `canary ${percent}%` }] };
}

export function promote(table: Table, part: string): Change {
  if (table.canary?.part !== part) throw conflict(`${part} has no canary to promote.`);
  const id = { part, release: table.canary.release };
  return { table: deploy(table, [id]).table, events: [{ ...id, action: "promote" }] };
}

/** Undoes the part's last step: its canary, its last release, or a team's first deploy of it. */
export function rollBack(table: Table, part: string): Change {
  if (table.canary?.part === part) {
    const event = { part, release: table.canary.release, action: "end canary" };
    return { table: { ...table, canary: null }, events: [event] };
  }
  const live = table.parts.find((one) => one.part === part);
  if (!live) throw new ReleaseRefusal(404, "not-found", `This shop has no part named ${part}.`);
  const others = table.parts.filter((one) => one !== live);
  const [release, ...earlier] = live.earlier;
  if (release) {
    const parts: LivePart[] = [...others, { ...live, release, earlier, source: "team" }];
    return { table: { ...table, parts }, events: [{ part, release, action: "rollback" }] };
  }
  if (live.first !== live.release) throw conflict(`${part} has no earlier release to return to.`);
  const event = { part, release: live.release, action: "withdraw" };
  return { table: { ...table, parts: others }, events: [event] };
}

function putLive({ parts }: Table, ids: ReleaseId[], source: LivePart["source"]): LivePart[] {
  const changed = ids.map(({ part, release }): LivePart => {
    const live = parts.find((one) => one.part === part);
    if (!live)
      return { part, release, earlier: [], source, first: source === "team" ? release : null };
    if (live.release === release) return { ...live, source };
    const earlier = [live.release, ...live.earlier].slice(0, ROLLBACK_DEPTH);
    return { ...live, release, earlier, source };
  });
  return [...parts.filter(({ part }) => !ids.some((id) => id.part === part)), ...changed];
}

function conflict(message: string): ReleaseRefusal {
  return new ReleaseRefusal(409, "conflict", message);
}
