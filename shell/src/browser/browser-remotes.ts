import { type Detour, isDetour } from "poshak/shared/page/loader";
import { prepareApi } from "poshak/shared/runtime/api";
import { messagesModule, type Remote } from "../screen/directory";
import type { PageData } from "../screen/page-data";
import type { AreaCode, LoaderModule, MessagesModule, ViewModule } from "../screen/remote-modules";
import type { Area, Outcome } from "../screen/screen";
import type { LoadModules } from "./federation";
import { grantedTo } from "./granted";
import type { ReportError } from "./report-errors";

/** With `status` and `value` set, React reads the promise without suspending. */
type CodePromise = Promise<AreaCode> & { status?: string };

const keyOf = ({ part, folder }: Area): string => `${part}/${folder}`;

/** Loads remotes' views and loaders in the browser. */
export class BrowserRemotes {
  private readonly entries = new Map<string, CodePromise>();
  private readonly fetchedLoaders = new Set<string>();

  constructor(
    private readonly page: PageData,
    private readonly report: ReportError,
    private readonly loadModules: LoadModules,
    private readonly settleIntents: () => Promise<void>,
  ) {}

  /** The same promise each time, even after a failure, as React requires. */
  code(area: Area): Promise<AreaCode> {
    const key = keyOf(area);
    const known = this.entries.get(key);
    if (known) return known;
    const entry = this.loadCode(area);
    entry.then(
      (value) => Object.assign(entry, { status: "fulfilled", value }),
      (reason) => Object.assign(entry, { status: "rejected", reason }),
    );
    this.entries.set(key, entry);
    return entry;
  }

  /** Fetches an area's data beside its code, and the code afresh if it failed before. */
  async load(area: Area, fetchData: () => Promise<unknown>): Promise<Outcome | Detour> {
    if (this.entries.get(keyOf(area))?.status === "rejected") this.entries.delete(keyOf(area));
    try {
      const [data] = await Promise.all([fetchData(), this.code(area)]);
      return { status: "ready", data: data ?? null };
    } catch (error) {
      if (isDetour(error)) return error;
      this.report(area.part, error);
      return { status: "failed" };
    }
  }

  /** Fetches an area's view and loader, and runs neither. */
  prefetch(area: Area): void {
    void this.load(area, () => this.loader(area));
  }

  /** Undefined for an area that has none. */
  async loader(area: Area): Promise<LoaderModule["loader"] | undefined> {
    if (!this.hasLoader(area)) return undefined;
    prepareApi();
    const [module] = await this.loadModules(this.remoteOf(area), [`${area.folder}/loader`]);
    this.fetchedLoaders.add(keyOf(area));
    return (module as LoaderModule).loader;
  }

  lacksLoader(area: Area): boolean {
    return this.hasLoader(area) && !this.fetchedLoaders.has(keyOf(area));
  }

  remoteOf({ part }: Pick<Area, "part">): Remote {
    const remote = this.page.remotes.find(({ name }) => name === part);
    if (!remote) throw new Error(`${part} is not among this tab's releases.`);
    return remote;
  }

  private async loadCode(area: Area): Promise<AreaCode> {
    const remote = this.remoteOf(area);
    const names = [`${area.folder}/view`, messagesModule(remote, this.page.locale)];
    const [view, messages] = (await this.loadModules(remote, names)) as [
      ViewModule,
      MessagesModule?,
    ];
    // Otherwise the view would first show a cart or a wishlist that lacks what was just added.
    await this.settleIntents();
    return { View: view.default, messages: messages?.default, granted: grantedTo(remote) };
  }

  hasLoader(area: Area): boolean {
    return `${area.folder}/loader` in this.remoteOf(area).modules;
  }
}
