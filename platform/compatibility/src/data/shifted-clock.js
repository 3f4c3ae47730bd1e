// Preloaded into a shop, so that its clock runs on from the moment at which its data was pinned.
// Otherwise holds, sales, sessions and mail would expire as the fixtures age.
import { isMainThread } from "node:worker_threads";

const RealDate = Date;
const shift = Number(process.env.CLOCK_STARTS_AT) - RealDate.now();
const now = () => RealDate.now() + shift;

// Pages are rendered in workers, which must agree with the browser's clock.
if (isMainThread) {
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, subclass) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
    get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
  });
}
