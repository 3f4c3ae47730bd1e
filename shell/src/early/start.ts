// The entry of the inline script, which runs in the head of every page, before the body is parsed.
// What it imports is bundled into it, so it shares no state with the shell's own scripts.
import { carryQuery } from "./carry-query";
import { followHistory } from "./follow-history";
import { holdEarlyActions } from "./hold-early-actions";
import { loadScripts } from "./load-scripts";
import { followShopperState } from "./show-shopper-state";

holdEarlyActions();
followShopperState();
carryQuery();
followHistory();
loadScripts();
