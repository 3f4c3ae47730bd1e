import { SHELL } from "poshak/internal/federation/release";
import { ReleaseRefusal, unknownPart } from "../refusal";
import { keyOf, type ReleaseId } from "../release";
import {
  type Canary,
  type Change,
  canaryOf,
  type LivePart,
  type Probation,
  removedParts,
  type Table,
} from "./table";

const ROLLBACK_DEPTH = 10;

/** Makes releases live together. It ends a canary of any of their parts. */
export function deploy(table: Table, ids: ReleaseId[], now: number): Change {
  const parts = putLive(table, ids, "team", { since: now, together: ids });
  return {
    table: { ...table, parts, canaries: withoutParts(table.canaries, ids) },
    events: ids.map((id) => ({ ...id, action: "deploy" })),
  };
}

export function awaitsBundled(table: Table, { part, release }: ReleaseId): boolean {
  const live = table.parts.find((one) => one.part === part);
  if (!live) return !table.removed?.some((one) => one.part === part);
  return live.source === "bundled" && live.release !== release;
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
  if (table.parts.some((live) => keyOf(live) === keyOf(canary))) {
    throw conflict(`${keyOf(canary)} is already live for everyone.`);
  }
  const canaries = [...withoutParts(table.canaries, [canary]), canary];
  return {
    table: { ...table, canaries },
    events: [{ part, release, action: `canary ${percent}%` }],
  };
}

export function promote(table: Table, part: string, now: number): Change {
  const canary = canaryOf(table, part);
  if (!canary) throw conflict(`${part} has no canary to promote.`);
  const id = { part, release: canary.release };
  return { table: deploy(table, [id], now).table, events: [{ ...id, action: "promote" }] };
}

/** Undoes the part's last step: its canary, its removal, its last release, or its first deploy. */
export function rollBack(table: Table, part: string): Change {
  const canary = canaryOf(table, part);
  if (canary) return endCanary(table, canary);
  const removed = removedParts(table).find((one) => one.part === part);
  return removed ? restore(table, removed) : stepBack(table, part);
}

/** Takes remotes out of the shop together, with their canaries. */
export function remove(table: Table, names: string[]): Change {
  const isNamed = ({ part }: ReleaseId): boolean => names.includes(part);
  const leaving = table.parts.filter(isNamed).map(({ probation: _, ...live }) => live);
  const ending = table.canaries.filter(isNamed);
  for (const name of names) {
    if (name === SHELL) throw conflict("The shell cannot be removed: it draws every page.");
    if ([...leaving, ...ending].some(({ part }) => part === name)) continue;
    const isRemoved = removedParts(table).some(({ part }) => part === name);
    throw isRemoved ? conflict(`${name} has been removed already.`) : unknownPart(name);
  }
  return {
    table: {
      ...table,
      parts: withoutParts(table.parts, leaving),
      canaries: withoutParts(table.canaries, ending),
      removed: [...withoutParts(table.removed ?? [], leaving), ...leaving],
    },
    events: [
      ...ending.flatMap((canary) => endCanary(table, canary).events),
      ...leaving.map(({ part, release }) => ({ part, release, action: "remove" })),
    ],
  };
}

function restore(table: Table, entry: LivePart): Change {
  const removed = withoutParts(table.removed ?? [], [entry]);
  return {
    table: { ...table, parts: [...table.parts, entry], removed },
    events: [{ part: entry.part, release: entry.release, action: "restore" }],
  };
}

export function endCanary(table: Table, { part, release }: ReleaseId): Change {
  return {
    table: { ...table, canaries: withoutParts(table.canaries, [{ part }]) },
    events: [{ part, release, action: "end canary" }],
  };
}

/** Returns the part to its release before, or takes it out if a team added it with this one. */
export function stepBack(table: Table, part: string): Change {
  const live = table.parts.find((one) => one.part === part);
  if (!live) throw unknownPart(part);
  const others = table.parts.filter((one) => one !== live);
  const [release, ...earlier] = live.earlier;
  if (release) {
    const parts: LivePart[] = [
      ...others,
      { part, release, earlier, source: "team", first: live.first },
    ];
    return { table: { ...table, parts }, events: [{ part, release, action: "rollback" }] };
  }
  if (live.first !== live.release) throw conflict(`${part} has no earlier release to return to.`);
  const event = { part, release: live.release, action: "withdraw" };
  return { table: { ...table, parts: others }, events: [event] };
}

/**
 * Undoes the deploy that made the part's release live, for each part that still has what it got
 * then. What they return to is not on probation, so nothing falls back twice.
 */
export function fallBack(table: Table, part: string): Change {
  const events: Change["events"] = [];
  let after = table;
  for (const one of deployedWith(table, part)) {
    const step = stepBack(after, one.part);
    after = step.table;
    for (const event of step.events) {
      events.push(event.action === "rollback" ? { ...event, action: "fall back" } : event);
    }
  }
  const live = after.parts.map(keyOf);
  const canaries = after.canaries.filter((canary) => !live.includes(keyOf(canary)));
  return { table: { ...after, canaries }, events };
}

/** Records that the gate refused the fall-back, the first time that it does. */
export function holdFallBack(table: Table, { part, release }: ReleaseId): Change {
  const untold = deployedWith(table, part).filter(({ probation }) => !probation?.held);
  const parts = table.parts.map((one) =>
    one.probation && untold.includes(one)
      ? { ...one, probation: { ...one.probation, held: true } }
      : one,
  );
  const events = untold.length > 0 ? [{ part, release, action: "fall-back refused" }] : [];
  return { table: { ...table, parts }, events };
}

/** The same for a canary's promotion. */
export function holdPromotion(table: Table, { part, release }: ReleaseId): Change {
  const canary = canaryOf(table, part);
  if (!canary?.autoPromote || canary.autoPromote.held) return { table, events: [] };
  const held = { ...canary, autoPromote: { ...canary.autoPromote, held: true } };
  return {
    table: { ...table, canaries: table.canaries.map((one) => (one === canary ? held : one)) },
    events: [{ part, release, action: "promotion held" }],
  };
}

function deployedWith({ parts }: Table, part: string): LivePart[] {
  const probation = parts.find((one) => one.part === part)?.probation;
  const together = probation?.together.map(keyOf) ?? [];
  return parts.filter(
    (one) => together.includes(keyOf(one)) && one.probation?.since === probation?.since,
  );
}

function putLive(
  { parts }: Table,
  ids: ReleaseId[],
  source: LivePart["source"],
  probation?: Probation,
): LivePart[] {
  const changed = ids.map(({ part, release }): LivePart => {
    const live = parts.find((one) => one.part === part);
    const first = source === "team" ? release : null;
    if (!live) return { part, release, earlier: [], source, first, probation };
    if (live.release === release) return { ...live, source };
    const earlier = [live.release, ...live.earlier].slice(0, ROLLBACK_DEPTH);
    return { ...live, release, earlier, source, probation };
  });
  return [...withoutParts(parts, ids), ...changed];
}

function withoutParts<Entry extends ReleaseId>(entries: Entry[], ids: { part: string }[]): Entry[] {
  return entries.filter(({ part }) => !ids.some((id) => id.part === part));
}

function conflict(message: string): ReleaseRefusal {
  return new ReleaseRefusal(409, "conflict", message);
}
