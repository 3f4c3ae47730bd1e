import type {
  RenderHost,
  RenderRequest,
  RenderResult,
  ServedRelease,
} from "poshak/internal/federation/render";
import { isApiError } from "poshak/shared/api/api-error";
import type { Locale } from "poshak/shared/contracts/locale";
import type { Granted } from "poshak/shared/page/granted";
import { type Detour, isDetour, type LoaderArgs } from "poshak/shared/page/loader";
import type { AreaCode, LoaderModule, MessagesModule, ViewModule } from "../screen/remote-modules";
import { type Area, type Outcome, WAITING } from "../screen/screen";

/** Runs remotes' server bundles for one request, and notes which of them fail. */
export class ServerRemotes {
  readonly failures: RenderResult["failures"] = [];

  constructor(
    private readonly host: RenderHost,
    private readonly locale: Locale,
    private readonly request: RenderRequest,
  ) {}

  /** An area that the server cannot load is left waiting, for the browser to try. */
  async load(area: Area, args: LoaderArgs): Promise<Outcome | Detour> {
    if (this.request.blank || this.request.skip.includes(area.part)) return WAITING;
    try {
      const modules = this.modulesOf(area);
      if (!modules[`${area.folder}/view`]) return WAITING;
      const data = await (modules[`${area.folder}/loader`] as LoaderModule | undefined)?.loader({
        ...args,
        ...this.grantedTo(area),
      });
      return { status: "ready", data: data ?? null };
    } catch (error) {
      if (isDetour(error)) return error;
      if (isApiError(error)) return { status: "failed" };
      this.blame(area, error);
      return WAITING;
    }
  }

  code(area: Area): AreaCode {
    const modules = this.modulesOf(area);
    const messages = modules[`messages/${this.locale}`] ?? modules["messages/en"];
    return {
      View: (modules[`${area.folder}/view`] as ViewModule).default,
      messages: (messages as MessagesModule | undefined)?.default,
      granted: this.grantedTo(area),
    };
  }

  blame({ part, folder }: Area, error: unknown, more: { excusable?: true } = {}): void {
    const { message, stack } = error instanceof Error ? error : new Error(String(error));
    const [kind, slot = ""] = folder.split("/");
    this.failures.push({ part, message, stack, ...(kind === "slots" && { slot }), ...more });
  }

  /** Differs for each release of the area. */
  keyOf({ part, folder }: Area): string {
    return `${part}@${this.releaseOf(part)?.manifest.release}/${folder}`;
  }

  private releaseOf(part: string): ServedRelease | undefined {
    return this.request.releases.find(({ manifest }) => manifest.name === part);
  }

  private grantedTo({ part }: Area): Granted {
    const { grant } = this.releaseOf(part) ?? {};
    return {
      settings: { ...grant?.settings },
      fetch: (input, init) => this.host.fetch(part, input, init),
    };
  }

  private modulesOf({ part }: Area): Record<string, object> {
    this.host.enter(part);
    return this.host.loadRemote(part).modules;
  }
}
