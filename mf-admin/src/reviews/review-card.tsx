import type { AdminReview } from "@poshak/admin-contracts/reviews";
import { formatDateTime } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Rating } from "poshak/shared/ui/rating";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { Actions, Muted, Panel } from "../kit/layout";
import { useAction } from "../kit/use-action";
import styles from "./review-card.module.css";

export function ReviewCard({ review }: { review: AdminReview }): ReactElement {
  const { id, rating, name, text, hiddenBy } = review;
  const { run, busy } = useAction();
  const toggle = (): Promise<unknown> =>
    adminCall({
      method: "PATCH",
      path: `/api/v1/admin/reviews/${id}`,
      body: { hidden: !hiddenBy },
    });

  return (
    <Panel
      title={`${review.productName} (${review.sku})`}
      text={`${formatDateTime(review.writtenAt, "en")} · ${name || "No name given"}`}
      actions={hiddenBy && <Badge tone="warning">Hidden</Badge>}
      className={styles.card}
    >
      <Rating value={rating} label={`Rated ${rating} out of 5`} />
      {text && <p className={styles.text}>{text}</p>}
      {hiddenBy && <Muted>{`Hidden by ${hiddenBy}`}</Muted>}
      <Actions>
        <Button
          variant="secondary"
          size="small"
          busy={busy}
          onClick={() => run(toggle, hiddenBy ? "Review restored" : "Review hidden")}
        >
          {hiddenBy ? "Restore" : "Hide"}
        </Button>
        <LinkButton variant="quiet" size="small" to={`/admin/orders/${review.orderId}`}>
          {`Order ${review.orderNumber}`}
        </LinkButton>
      </Actions>
    </Panel>
  );
}
