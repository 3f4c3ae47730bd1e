import { isDetour } from "poshak/shared/page/loader";
import { type Session, session } from "poshak/shared/runtime/session";
import type { Path } from "react-router-dom";
import type { PageData } from "../../screen/page-data";
import { after, FAILED, type Outcome } from "../../screen/screen";
import { FILLER_GRACE_MS, type Place } from "../place";
import type { Tab } from "./live-fillers";

/** How long a result serves a filler that is rendered again, or in a second place. */
const LIFE_MS = 5000;
/** Longer than a script or a call to the API may take. */
const DEADLINE_MS = 30_000;
/** A filler that was late this often in a row is not waited for, until it has been on time again. */
const MISSES_IN_A_ROW = 2;

const nameOf = ({ part, folder }: Place): string => `${part}/${folder}`;

/** A filler's code and data, and what they were loaded for. */
export interface Loaded {
  place: Place;
  version: string;
  outcome: Outcome;
  /** Its page has stopped waiting for it. */
  isLate: boolean;
}

export interface Load {
  folder: string;
  done: Promise<Loaded>;
  result?: Loaded;
  /** Ends with the load or with the page's patience, and is then removed. */
  grace?: Promise<unknown> | undefined;
}

/** A filler needs other data when this changes. */
export function versionOf({ key }: Place, { token, userId }: Session): string {
  return JSON.stringify([key, token, userId]);
}

/** Loads fillers' code and data in a browser. */
export class FillerLoads {
  /** One for each filler that is awake. */
  readonly reloaders = new Set<() => Promise<unknown>>();
  private readonly recent = new Map<string, Load>();
  private readonly misses = new Map<string, number>();
  private readonly documents = new Map<string, Promise<PageData | undefined>>();

  constructor(
    private readonly tab: Tab,
    private readonly awaited: Promise<unknown>[],
  ) {}

  /** Gives the same load for the same request, so it may be called while rendering. */
  start(place: Place, address: Path): Load {
    const version = versionOf(place, session.get());
    const key = version + address.pathname;
    const known = this.recent.get(key);
    if (known) return known;

    // A filler that appeared before the ones above it would be pushed down by them.
    const above = [...this.recent.values()].map(
      ({ folder, grace }) => place.deferred && folder === place.folder && grace,
    );
    const running = this.run(place, address);
    const done = Promise.all([running, ...above]).then(([outcome]) => {
      load.result = { place, version, outcome, isLate: !load.grace };
      setTimeout(() => this.recent.get(key) === load && this.recent.delete(key), LIFE_MS);
      return load.result;
    });
    const grace = Promise.race([done, after(FILLER_GRACE_MS, undefined)]).then(() => {
      load.grace = undefined;
    });
    const isWaitedFor = place.vital || (this.misses.get(nameOf(place)) ?? 0) < MISSES_IN_A_ROW;
    const load: Load = { folder: place.folder, done, grace: isWaitedFor ? grace : undefined };
    this.recent.set(key, load);
    void this.notePunctuality(place, running);
    return load;
  }

  /** The server's document for a page has its fillers' data, which saves running their loaders. */
  offer({ pathname }: Path, served: Promise<PageData | undefined> | undefined): void {
    if (!served) return;
    this.documents.set(pathname, served);
    setTimeout(() => this.documents.delete(pathname), LIFE_MS);
  }

  /** If a move is being rendered, it waits for the load. */
  hold({ grace, result }: Load): void {
    if (grace && !result) this.awaited.push(grace);
  }

  reload(): Promise<unknown> {
    this.recent.clear();
    this.documents.clear();
    return Promise.all([...this.reloaders].map((reload) => reload()));
  }

  private async notePunctuality(place: Place, running: Promise<Outcome>): Promise<void> {
    const isOnTime = await Promise.race([running, after(FILLER_GRACE_MS, false)]);
    const name = nameOf(place);
    this.misses.set(name, isOnTime ? 0 : (this.misses.get(name) ?? 0) + 1);
  }

  private async run(place: Place, address: Path): Promise<Outcome> {
    const { remotes, report } = this.tab;
    const loading = remotes.load(place, () => this.dataOf(place, address));
    const result = await Promise.race([loading, after(DEADLINE_MS, undefined)]);
    if (!result) report(place.part, new Error(`The loader of ${place.folder} took too long.`));
    // A filler cannot send the shopper elsewhere.
    return !result || isDetour(result) ? FAILED : result;
  }

  private async dataOf(place: Place, address: Path): Promise<unknown> {
    const { loader, remotes } = this.tab;
    if (!remotes.hasLoader(place)) return null;
    const { token, userId } = session.get();
    const served = token || userId ? undefined : await this.documents.get(address.pathname);
    const { release } = remotes.remoteOf(place);
    const isSame = served?.remotes.some(
      (one) => one.name === place.part && one.release === release,
    );
    // A shell of another release may know no fillers.
    const outcome = isSame ? served?.fillers?.[place.key] : undefined;
    if (outcome?.status === "ready") return outcome.data;
    const args = loader.argsFor(address).then((given) => ({ ...given, params: place.params }));
    return loader.runLoader(place, args);
  }
}
