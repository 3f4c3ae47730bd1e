import { HOME_CALL, homeOutlineSchema } from "poshak/internal/contracts/home";
import { call } from "poshak/shared/api/call";
import type { LoaderArgs } from "poshak/shared/page/loader";
import { FAILED, type Outcome } from "../screen/screen";
import type { Slots } from "../slots/place";
import { arrange } from "./arrange";

/** Only for a shop that has `features.blocks`. Never rejects. */
export function loadHome(
  { api, locale }: Pick<LoaderArgs, "api" | "locale">,
  slots: Slots,
): Promise<Outcome> {
  return call(api, { path: HOME_CALL, query: { locale } }, homeOutlineSchema).then(
    (home) => ({ status: "ready", data: arrange(home, slots) }),
    () => FAILED,
  );
}
