import { mayLeave } from "poshak/internal/page/leaving";
import { localePrefix } from "poshak/shared/contracts/locale";
import { type Detour, isDetour } from "poshak/shared/page/loader";
import { createPath, type Location, type Navigator, type To } from "react-router-dom";
import { BehaviorSubject } from "rxjs";
import type { PageData } from "../screen/page-data";
import { type Area, NOT_FOUND, type Outcome, type Screen, withOutcome } from "../screen/screen";
import { isSteppingBack, leaveDialogEntry } from "./dialog-entry";
import { currentEntry, newKey, writeEntry } from "./history-entries";
import type { Loads, ScreenLoader } from "./screen-loader";

export type Move = "push" | "replace" | "traverse";

export interface Shown {
  location: Location;
  screen: Screen;
  /** How the shopper got here. */
  move: Move;
  pending: boolean;
}

const hrefOf = (to: To): string => (typeof to === "string" ? to : createPath(to));

/** Moves between screens. The old screen and its address stay until the new one can be drawn. */
export class Navigation {
  readonly shown: BehaviorSubject<Shown>;
  readonly navigator: Navigator = {
    createHref: hrefOf,
    go: (delta) => history.go(delta),
    push: (to, state) => this.leaveFor(locationOf(to, state), "push"),
    replace: (to, state) => this.leaveFor(locationOf(to, state), "replace"),
  };
  private latest: Location;
  /** Counts the screens loaded, so that a late answer is never drawn on a newer one. */
  private visit = 0;

  constructor(
    private readonly page: PageData,
    private readonly loader: ScreenLoader,
  ) {
    const { pathname, search, screen } = page;
    // The server saw no hash or state, and hydration must see what the server saw.
    this.latest = { pathname, search, hash: "", state: null, key: currentEntry().key };
    this.shown = new BehaviorSubject<Shown>({
      location: this.latest,
      screen,
      move: "traverse",
      pending: false,
    });
    addEventListener("popstate", () => {
      const entry = currentEntry();
      // A dialog's entry has its screen's key, and the step between the two loads nothing.
      if (entry.key !== this.shown.value.location.key) this.leaveFor(entry, "traverse");
      else if (!isSteppingBack()) this.stay();
    });
    // Back can restore this document as it was left, in the middle of loading another.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) this.stay();
    });
  }

  /** Loads areas of the screen on show again, and draws each as it arrives. */
  async refresh(areas: Area[] = this.shown.value.screen.areas): Promise<void> {
    const { location } = this.shown.value;
    this.update({ pending: true });
    await this.drawAsLoaded(location, this.loader.load(location, areas));
    if (this.latest === this.shown.value.location) this.update({ pending: false });
  }

  /** Gives up the screen that is being loaded, if any. */
  private stay(): void {
    this.latest = this.shown.value.location;
    this.update({ pending: false });
  }

  private leaveFor(location: Location, move: Move): void {
    if (this.keepsData(location, move) || mayLeave()) void this.go(location, move);
    // Back cannot be refused, only undone.
    else if (move === "traverse") writeEntry("push", this.shown.value.location);
  }

  private async go(location: Location, move: Move): Promise<void> {
    this.latest = location;
    if (this.keepsData(location, move)) return this.show(location, move, this.shown.value.screen);

    let screen = this.loader.plan(location);
    if (screen.kind === "not-found") return loadDocument(location, move);
    this.update({ pending: true });
    const loads = this.loader.open(location, this.shown.value.location);
    for (const [folder, load] of loads) {
      const result = await load;
      if (this.latest !== location) return;
      if (isDetour(result)) return this.follow(result, location, move);
      screen = withOutcome(screen, folder, result);
    }
    this.visit++;
    await this.show(location, move, screen);
  }

  private keepsData(location: Location, move: Move): boolean {
    const from = this.shown.value.location;
    if (location.pathname !== from.pathname) return false;
    if (move !== "traverse" && location.state?.keepData) return true;
    return location.search === from.search && location.hash !== from.hash;
  }

  private async follow(detour: Detour, from: Location, move: Move): Promise<void> {
    if (detour.detour === "not-found") return loadDocument(from, move);
    const target = locationOf(localePrefix(this.page.locale) + detour.to, null);
    return this.go(target, move === "push" ? "push" : "replace");
  }

  private async drawAsLoaded(location: Location, loads: Loads): Promise<void> {
    const { visit } = this;
    const draw = async (folder: string, result: Outcome | Detour): Promise<void> => {
      const shown = this.shown.value;
      if (visit !== this.visit) return;
      if (!isDetour(result))
        return this.update({ screen: withOutcome(shown.screen, folder, result) });
      // This document has just come from the server, so asking it again could only loop.
      if (result.detour === "not-found") return this.update({ screen: NOT_FOUND });
      // A shopper who is already on the way elsewhere is not turned round.
      if (this.latest === shown.location && mayLeave())
        return this.follow(result, location, "replace");
    };
    await Promise.all([...loads].map(async ([folder, load]) => draw(folder, await load)));
  }

  private async show(location: Location, move: Move, screen: Screen): Promise<void> {
    const leaving = leaveDialogEntry();
    if (leaving) await leaving;
    if (move !== "traverse") writeEntry(move, location);
    this.update({ location, move, screen, pending: false });
  }

  private update(change: Partial<Shown>): void {
    this.shown.next({ ...this.shown.value, ...change });
  }
}

function locationOf(to: To, state: unknown): Location {
  const { pathname, search, hash } = new URL(hrefOf(to), window.location.href);
  return { pathname, search, hash, state: state ?? null, key: newKey() };
}

/** The route may be newer than this tab, so the server gets the last word. */
async function loadDocument(location: Location, move: Move): Promise<void> {
  await leaveDialogEntry();
  if (move === "traverse") window.location.reload();
  else window.location[move === "push" ? "assign" : "replace"](createPath(location));
}
