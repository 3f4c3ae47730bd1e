import type { Call } from "@poshak/admin-contracts/calls";
import { Phone } from "lucide-react";
import type { City } from "poshak/shared/api/cities";
import { formatDateTime } from "poshak/shared/text/date";
import { formatMoneyExact } from "poshak/shared/text/money";
import { Button, buttonClass } from "poshak/shared/ui/button";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { Muted } from "../kit/layout";
import { OrderAmounts } from "../orders/amounts";
import { PhoneRecord } from "../orders/badges";
import { EditDialog } from "../orders/dialogs/edit-dialog";
import { ItemList, ItemRow } from "../orders/item-row";
import { placeOf, SOURCE_NAMES } from "../orders/wording";
import { AnswerBar } from "./answer-bar";
import { CallNotices } from "./call-notices";
import styles from "./calls.module.css";
import { CourierScores } from "./courier-scores";
import { LastAnswer } from "./last-answer";
import type { CallQueue } from "./use-call-queue";

interface CallCardProps {
  call: Call;
  /** It has only just appeared, so a tap on an answer may be meant for the last card. */
  isNew: boolean;
  queue: CallQueue;
  cities: City[];
}

export function CallCard({ call, isNew, queue, cities }: CallCardProps): ReactElement {
  const { order } = call;
  const [editing, setEditing] = useState<"recipient" | "items">();
  const [hasCalled, setCalled] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo({ top: 0, behavior: "instant" });
    heading.current?.focus({ preventScroll: true });
  }, []);

  function edit(part: "recipient" | "items"): void {
    setEditing(part);
    void queue.take();
  }
  const editButton = (part: "recipient" | "items", label: string): ReactElement => (
    <Button variant="quiet" size="small" aria-label={label} onClick={() => edit(part)}>
      Edit
    </Button>
  );

  return (
    <>
      <LastAnswer last={queue.last} />
      <article aria-label={`Order ${order.number}`} className={styles.card}>
        <section className={styles.part}>
          <div>
            <h2 ref={heading} tabIndex={-1}>
              {order.name}
            </h2>
            <Muted>
              <Link to={`/admin/orders/${order.id}`}>{`Order ${order.number}`}</Link>
              {` · ${formatDateTime(order.placedAt, "en")} · ${SOURCE_NAMES[order.source]}`}
              {order.locale === "bn" && " · In Bangla"}
            </Muted>
          </div>
          <a
            href={`tel:${order.phone}`}
            className={buttonClass({ block: true })}
            onClick={() => {
              setCalled(true);
              void queue.take();
            }}
          >
            <Phone size={16} />
            {`Call ${order.phone}`}
          </a>
          <div>
            <PhoneRecord order={order} />
            <CourierScores order={order} />
          </div>
          <CallNotices call={call} last={queue.last?.order} />
        </section>
        <section className={styles.part}>
          <div className={styles.split}>
            <address>{placeOf(order) || "No address yet"}</address>
            {editButton("recipient", "Edit customer and address")}
          </div>
        </section>
        <section className={styles.part}>
          <div className={styles.split}>
            <ItemList label="Items">
              {order.lines.map((line) => (
                <ItemRow
                  key={line.id}
                  item={line}
                  detail={`${line.colour} · ${line.size} · ${line.quantity} × ${formatMoneyExact(line.unitPrice, "en")}`}
                />
              ))}
            </ItemList>
            {editButton("items", "Edit items and charges")}
          </div>
          <OrderAmounts order={order} />
        </section>
      </article>
      <AnswerBar
        order={order}
        isUnread={isNew && !hasCalled}
        queue={queue}
        onAddAddress={() => edit("recipient")}
      />
      {editing && (
        <EditDialog
          part={editing}
          order={order}
          cities={cities}
          onSend={(change) => queue.edit(order, change).then(() => setEditing(undefined))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
