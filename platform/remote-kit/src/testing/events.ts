import { catchUp } from "poshak/internal/page/catch-up";
import type { StartArgs } from "poshak/shared/page/start";
import type { BusEvent } from "poshak/shared/runtime/bus";
import { importExposed, remoteUnderTest } from "./load-view";
import { currentRecording } from "./recorded-events";
import { standInGrant } from "./stand-in-grant";
import { type RenderOptions, visitShop } from "./visit-shop";

/** What has been published since the test began, oldest first: all of it, or those of one type. */
export function publishedEvents<Type extends BusEvent["type"]>(
  type?: Type,
): Extract<BusEvent, { type: Type }>[] {
  return currentRecording().events.filter(
    (event): event is Extract<BusEvent, { type: Type }> => !type || event.type === type,
  );
}

/**
 * Runs this remote's `src/start.ts` as the shell does, so it hears the test's earlier events. It
 * listens until the test ends. Rejects with whatever the start throws.
 */
export async function runStart({
  locale = "en",
  shop,
  settings,
}: RenderOptions = {}): Promise<void> {
  const remote = remoteUnderTest();
  const [module, words, english] = await Promise.all(
    ["start", `messages/${locale}`, "messages/en"].map((name) => importExposed(remote, name)),
  );
  if (!module) throw new Error(`${remote.name} has no src/start.ts.`);
  const args: StartArgs = {
    shop: await visitShop(shop),
    locale,
    messages: (words ?? english)?.default,
    ...standInGrant(remote, settings),
  };

  const { events, subscription } = currentRecording();
  const missed = [...events];
  await new Promise((resolve) => {
    const call = async (): Promise<unknown> => module.default(args);
    subscription.add(catchUp({ start: () => resolve(call()), takeMissed: () => missed.splice(0) }));
  });
}
