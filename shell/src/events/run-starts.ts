import { REMOTE_DEADLINE_MS } from "poshak/internal/federation/release-path";
import { catchUp, type LateListener } from "poshak/internal/page/catch-up";
import { personalPrefix } from "poshak/internal/storage/stored-text";
import type { StartArgs } from "poshak/shared/page/start";
import { bus } from "poshak/shared/runtime/bus";
import { eraseAll } from "poshak/shared/runtime/stored";
import type { LoadModules } from "../browser/federation";
import { grantedTo } from "../browser/granted";
import type { ReportError } from "../browser/report-errors";
import { messagesModule, type Remote } from "../screen/directory";
import type { PageData } from "../screen/page-data";
import type { MessagesModule } from "../screen/remote-modules";
import { intentsApplied } from "./intents-applied";
import type { Missed } from "./missed-events";
import { EVENT_LOG_ID, START_MODULE } from "./names";
import { takeMissed, takeOver } from "./take-missed";

export interface StartHost {
  loadModules: LoadModules;
  report: ReportError;
}

interface StartModule {
  default(args: StartArgs): unknown;
}

/** Starts each listener that is still waiting, as soon as its own code arrives. */
export function runStarts(
  page: PageData,
  host: StartHost,
  waiting: Set<string>,
  missed: Missed[],
): void {
  takeOver(missed);

  function begin(name: string, start: LateListener["start"]): void {
    // Two pages in quick succession can both have asked for the code.
    if (waiting.delete(name)) catchUp({ start, takeMissed: () => takeMissed(missed, name) });
  }

  async function run(remote: Remote): Promise<void> {
    const { shop, locale } = page;
    const names = [START_MODULE, messagesModule(remote, locale)];
    const loaded = await host.loadModules(remote, names);
    // One of them may forbid what the start would do.
    await intentsApplied(remote.name);
    const [module, words] = loaded as [StartModule, MessagesModule?];
    const args = { shop, locale, messages: words?.default, ...grantedTo(remote) };
    begin(remote.name, (feed) => {
      void supervise(() => {
        const result = module.default(args);
        if (page.outlined && result instanceof Promise && !feed.observed) warnOfAwait(remote);
        return result;
      }, failureOf(remote));
      // A logout that it missed must also erase what it stores on hearing the events before it.
      bus.on("logged-out").subscribe(() => eraseAll(personalPrefix(remote.name)));
    });
  }

  const failureOf =
    ({ name }: Remote) =>
    (error: unknown): void => {
      console.error(`The start of ${name} failed.`, error);
      host.report(name, error);
    };

  for (const remote of page.remotes) {
    if (waiting.has(remote.name)) run(remote).catch(failureOf(remote));
  }
  if (waiting.has(EVENT_LOG_ID)) {
    import("./event-log").then(({ showEvents }) => begin(EVENT_LOG_ID, showEvents), console.error);
  }
}

function warnOfAwait({ name }: Remote): void {
  console.warn(
    `The start of ${name} subscribed to nothing before its first await, so it will not hear the events that it missed.`,
  );
}

/** Calls `start` at once, and tells of it if it throws, rejects or does not finish. */
async function supervise(start: () => unknown, failed: (error: unknown) => void): Promise<void> {
  const deadline = setTimeout(failed, REMOTE_DEADLINE_MS, new Error("Its start did not finish."));
  try {
    await start();
  } catch (error) {
    failed(error);
  }
  clearTimeout(deadline);
}
