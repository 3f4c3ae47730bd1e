import type { Intent } from "poshak/shared/page/early";
import { toast } from "react-hot-toast/headless";
import type { LoadModules } from "../browser/federation";
import type { ReportError } from "../browser/report-errors";
import type { StoredIntent } from "../early/intent-queue";
import { signal } from "../early/signals";
import type { Messages } from "../messages/en";
import { messagesModule, type Remote } from "../screen/directory";
import type { PageData } from "../screen/page-data";
import type { MessagesModule } from "../screen/remote-modules";
import { IntentRunner } from "./intent-runner";

export interface Surroundings {
  page: PageData;
  messages: Messages;
  loadModules: LoadModules;
  report: ReportError;
}

interface IntentModule {
  default(intent: Intent<unknown, unknown>): unknown;
}

/** Gives the runner this tab's remotes, and the shell's own intent. */
export function connectRunner({ page, messages, loadModules, report }: Surroundings): IntentRunner {
  const remoteOf = ({ part, name }: StoredIntent): Remote | undefined =>
    page.remotes.find((remote) => remote.name === part && `intents/${name}` in remote.modules);

  async function codeOf(intent: StoredIntent): Promise<[IntentModule, MessagesModule?]> {
    const remote = remoteOf(intent);
    if (!remote) return [await import("./subscribe"), { default: messages }];
    const names = [`intents/${intent.name}`, messagesModule(remote, page.locale)];
    return (await loadModules(remote, names)) as [IntentModule, MessagesModule?];
  }

  return new IntentRunner({
    knows: (intent) =>
      intent.part === page.shell.name ? intent.name === "subscribe" : !!remoteOf(intent),
    async load(intent) {
      const [module, words] = await codeOf(intent);
      const { id, data } = intent;
      return () => module.default({ id, data, locale: page.locale, messages: words?.default });
    },
    removed: () => signal("shopper-changed"),
    failed({ part }, error) {
      report(part, error);
      toast.error(messages.host.intentDelayed);
    },
  });
}
