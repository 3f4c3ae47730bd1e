import type { SmsRow } from "@poshak/admin-contracts/sms";
import type { SmsTopic } from "@poshak/admin-contracts/sms-texts";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import { Muted } from "../kit/layout";
import styles from "./sms.module.css";

export const TOPIC_NAMES: Record<SmsTopic | "test", string> = {
  placed: "Order placed",
  confirmed: "Order confirmed",
  shipped: "Parcel shipped",
  "back-in-stock": "Back in stock",
  code: "Code",
  test: "Test",
};

export function topicName({ topic }: SmsRow): string {
  return TOPIC_NAMES[topic as SmsTopic] ?? topic;
}

const BADGES: Record<SmsRow["state"], ReactElement> = {
  waiting: <Badge>Waiting</Badge>,
  "under-way": <Badge>Sending</Badge>,
  done: <Badge tone="success">Sent</Badge>,
  failed: <Badge tone="danger">Not sent</Badge>,
  unknown: <Badge tone="warning">Unknown</Badge>,
  withdrawn: <Badge>Withdrawn</Badge>,
};

export function reasonFor({ state, error }: SmsRow): string | null {
  if (state === "withdrawn") return "The order moved on before it could be sent.";
  if (state === "unknown") return `${error} It may have arrived, so it is not sent again.`;
  return error;
}

export function SmsState({ sms }: { sms: SmsRow }): ReactElement {
  const reason = reasonFor(sms);
  return (
    <div className={styles.state}>
      {BADGES[sms.state]}
      {reason && <Muted>{reason}</Muted>}
    </div>
  );
}
