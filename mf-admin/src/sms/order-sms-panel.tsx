import type { AdminOrder } from "@poshak/admin-contracts/orders";
import type { PhoneProof } from "@poshak/admin-contracts/phone-proof";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { formatDateTime } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect } from "react";
import { Muted, Panel } from "../kit/layout";
import { fetchSms } from "./calls";
import styles from "./sms.module.css";
import { SmsState, topicName } from "./wording";

const LOOK_AGAIN_MS = 2000;

const PROOFS: Record<PhoneProof, string> = {
  code: "The shopper proved this phone with a code.",
  history: "No code was needed: this phone has taken delivery at this address.",
  unsent: "This phone is unverified, because the shop could not send a code.",
  skipped: "This phone is unverified, because the order came without a code.",
};

/** How an order's phone was proved, and the texts that went to it. Nothing, if it has neither. */
export function OrderSmsPanel({ order }: { order: AdminOrder }): ReactElement | null {
  const { id, version, phoneProof } = order;
  const { value, failed, refetch } = useFetched({ id, version }, () => fetchSms({ orderId: id }));
  const texts = value?.items ?? [];
  // biome-ignore lint/correctness/useExhaustiveDependencies: each answer decides on one more look
  useEffect(() => {
    const isLeaving = texts.some(
      ({ state, error }) => state === "under-way" || (state === "waiting" && !error),
    );
    const timer = isLeaving ? setTimeout(refetch, LOOK_AGAIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [value]);

  const proof = PROOFS[phoneProof as PhoneProof];
  if (!proof && texts.length === 0 && !failed) return null;
  return (
    <Panel title="SMS">
      {proof && <Notice>{proof}</Notice>}
      {failed && (
        <Button variant="secondary" size="small" onClick={refetch}>
          Load its texts again
        </Button>
      )}
      {texts.map((sms) => (
        <div key={sms.id} className={styles.entry}>
          <Muted>{`${topicName(sms)} · ${formatDateTime(sms.createdAt, "en")}`}</Muted>
          <p className={styles.text}>{sms.text}</p>
          <SmsState sms={sms} />
        </div>
      ))}
    </Panel>
  );
}
