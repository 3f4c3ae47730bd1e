import type { TrackedOrder } from "poshak/shared/api/orders";
import type { OwnOrder } from "poshak/shared/contracts/order-requests";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useRef, useState } from "react";
import { useMessages } from "../messages/use-messages";
import section from "../order/section.module.css";
import { findOffer, type Wish } from "./find-offer";
import styles from "./order-requests.module.css";

interface OrderRequestsProps {
  order: TrackedOrder;
  /** The notice of an unpaid order has a way to cancel it already. */
  offersCancel: boolean;
}

/** The server draws the same offer for everybody. All that takes a proof loads once the page is live. */
export function OrderRequests({ order, offersCancel }: OrderRequestsProps): ReactElement {
  const t = useMessages().requests;
  const { locale } = usePage();
  const [own, setOwn] = useState<OwnOrder>();
  const [wish, setWish] = useState<Wish>();
  const card = useRef<HTMLElement>(null);
  const code = useFetched(true, () => import("./own-requests"));
  const OwnRequests = code.value?.OwnRequests;
  const offer = offersCancel ? undefined : findOffer(order, own, t, locale);

  function open(): void {
    setWish(offer?.wish);
    if (code.failed) void code.refetch();
  }

  return (
    <section ref={card} aria-label={t.heading} className={styles.card}>
      {OwnRequests && (
        <OwnRequests order={order} card={card} wish={wish} onWish={setWish} onOwn={setOwn} />
      )}
      {offer && (
        <div className={styles.offer}>
          <p className={section.small}>{offer.text}</p>
          {offer.wish && (
            <Button
              variant="secondary"
              size="small"
              data-early
              busy={wish && code.loading}
              onClick={open}
            >
              {t.wishes[offer.wish]}
            </Button>
          )}
        </div>
      )}
      {wish && code.failed && (
        <Notice role="alert" tone="danger">
          {t.notLoaded}
        </Notice>
      )}
    </section>
  );
}
