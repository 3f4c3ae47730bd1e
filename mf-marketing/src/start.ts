import type { StartArgs } from "poshak/shared/page/start";
import { bus } from "poshak/shared/runtime/bus";
import { keepServerInformed, storedAnswer } from "./consent/answer";
import type needs from "./needs.json";
import { REPORTED } from "./reports/report";
import { Reporter } from "./reports/reporter";

export default function start({ shop, settings }: StartArgs<unknown, typeof needs>): void {
  const reporter = new Reporter(shop, {
    pixel: { id: settings.pixelId, url: settings.pixelUrl },
    ga4: { id: settings.ga4Id, url: settings.ga4Url },
  });
  for (const type of REPORTED) bus.on(type).subscribe((event) => reporter.hear(event));
  bus.on("order-placed").subscribe((order) => reporter.hearOrder(order));
  storedAnswer.subscribe(() => reporter.followAnswer());
  keepServerInformed(shop);
}
