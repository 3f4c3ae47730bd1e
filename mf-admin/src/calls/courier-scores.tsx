import { CALLS, type Scores, scoresSchema } from "@poshak/admin-contracts/calls";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { counted } from "../kit/counted";
import { Muted } from "../kit/layout";
import styles from "./calls.module.css";

const POOR_PERCENT = 60;

function inWords({ courier, score }: Scores[number]): string {
  if (!score) return `${courier} cannot give its record now`;
  const { deliveredPercent: percent, parcels, reports } = score;
  const record =
    percent === null ? "no parcels yet" : `${percent}% of ${parcels} parcels delivered`;
  return `${courier}: ${record}${reports > 0 ? `, ${counted(reports, "fraud report")}` : ""}`;
}

const isPoor = ({ score }: Scores[number]): boolean =>
  !!score && (score.reports > 0 || (score.deliveredPercent ?? 100) < POOR_PERCENT);

/** Fetched apart from the card, which never waits for a courier. */
export function CourierScores({ order: { id, phone } }: { order: AdminOrder }): ReactElement[] {
  const { value = [] } = useFetched(
    { id, phone },
    () => adminCall({ path: `${CALLS}/${id}/scores` }, scoresSchema),
    { remember: true },
  );
  return value.map((one) => (
    <Muted key={one.courier}>
      <span className={isPoor(one) ? styles.poor : undefined}>{inWords(one)}</span>
    </Muted>
  ));
}
