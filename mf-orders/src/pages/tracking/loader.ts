import type { LoaderArgs } from "poshak/shared/page/loader";
import { type Lookup, lookUp } from "../../order/look-up";

export function loader(args: LoaderArgs): Promise<Lookup> {
  return lookUp(args, args.query.get("trackingId") ?? "");
}
