import { isApiError } from "poshak/shared/api/api-error";
import type { Locale } from "poshak/shared/contracts/locale";
import type { RenderHost, RenderResult } from "poshak/shared/contracts/render";
import { type Detour, isDetour, type LoaderArgs } from "poshak/shared/page/loader";
import type { AreaCode, LoaderModule, MessagesModule, ViewModule } from "../screen/remote-modules";
import { type Area, type Outcome, WAITING } from "../screen/screen";

/** Runs remotes' server bundles for one request, and notes which of them fail. */
export class ServerRemotes {
  readonly failures: RenderResult["failures"] = [];

  constructor(
    private readonly host: RenderHost,
    private readonly locale: Locale,
    private readonly skip: string[],
  ) {}

  /** An area that the server cannot load is left waiting, for the browser to try. */
  async load(area: Area, args: LoaderArgs): Promise<Outcome | Detour> {
    if (this.skip.includes(area.part)) return WAITING;
    try {
      const modules = this.modulesOf(area);
      if (!modules[`${area.folder}/view`]) return WAITING;
      const data = await (modules[`${area.folder}/loader`] as LoaderModule | undefined)?.loader(
        args,
      );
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
    };
  }

  blame({ part }: Area, error: unknown): void {
    this.failures.push({ part, message: error instanceof Error ? error.message : String(error) });
  }

  private modulesOf({ part }: Area): Record<string, object> {
    this.host.enter(part);
    return this.host.loadRemote(part).modules;
  }
}
