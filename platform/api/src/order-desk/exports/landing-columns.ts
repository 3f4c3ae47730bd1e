import { UTM_TAGS, type UtmTag } from "@poshak/admin-contracts/landings";
import type { CsvCell } from "../../kernel/csv";
import { dhakaTime } from "../../kernel/dhaka-time";
import type { OrderLanding } from "../../orders/landings";

type Cell = (order: { landing: OrderLanding | null }) => CsvCell;

const tags = Object.entries(UTM_TAGS).map(([tag, parameter]): [string, Cell] => [
  parameter,
  ({ landing }) => landing?.[tag as UtmTag],
]);

export const LANDING_COLUMNS: Record<string, Cell> = {
  Channel: ({ landing }) => landing?.channel,
  Campaign: ({ landing }) => landing?.campaign,
  ...Object.fromEntries(tags),
  "Click id type": ({ landing }) => landing?.clickKind,
  "Click id": ({ landing }) => landing?.clickId,
  Landed: ({ landing }) => landing && dhakaTime(landing.landedAt),
};
