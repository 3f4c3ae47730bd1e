import type { StartArgs } from "poshak/shared/page/start";
import { bus } from "poshak/shared/runtime/bus";
import type en from "./messages/en";
import { balance } from "./points";

export default function start({ messages }: StartArgs<typeof en>): void {
  bus.on("order-placed").subscribe(({ total }) => {
    const points = Math.floor(total / 10_000);
    bus.publish({ type: "mf-points:earned", points, reason: messages.reason });
  });
  bus.on("mf-points:earned").subscribe(({ points }) => balance.update((sum) => sum + points));
}
