import type { TrackedOrder } from "poshak/shared/api/orders";
import type { OwnOrder } from "poshak/shared/contracts/order-requests";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, type RefObject, useEffect, useLayoutEffect, useState } from "react";
import type { Wish } from "./find-offer";
import { RequestDialog } from "./request-dialog";
import { RequestState } from "./request-state";
import { useOwnOrder } from "./use-own-order";
import { useWords } from "./use-words";

interface OwnRequestsProps {
  order: TrackedOrder;
  /** What a private link brings into view. */
  card: RefObject<HTMLElement | null>;
  wish: Wish | undefined;
  onWish(wish: Wish | undefined): void;
  onOwn(own: OwnOrder | undefined): void;
}

export function OwnRequests({ order, card, wish, onWish, onOwn }: OwnRequestsProps): ReactElement {
  const t = useWords();
  const ownership = useOwnOrder(order);
  const { value: proved, link } = ownership;
  const request = proved?.own.request;
  useLayoutEffect(() => onOwn(proved?.own), [proved, onOwn]);
  // A good link in the mail about a rejected id is for the form at the top of the page.
  const [isForId] = useState(order.sentMoney?.state === "rejected");
  useEffect(() => {
    if (link === "bad" || (link && !isForId)) card.current?.scrollIntoView({ block: "center" });
  }, [link, isForId, card]);
  // A cancelled order's page is shorter, and its news would be left above the screen.
  const [openedAs] = useState(order.status);
  const hasEnded = !wish && order.status === "Cancelled" && openedAs !== "Cancelled";
  useEffect(() => {
    if (hasEnded) document.querySelector<HTMLElement>("[data-ending]")?.focus();
  }, [hasEnded]);

  return (
    <>
      {link === "bad" && !proved && (
        <Notice role="alert" tone="warning">
          {t.badLink}
        </Notice>
      )}
      {request && <RequestState key={request.id} request={request} proven={proved.proven} />}
      {wish && (
        <RequestDialog
          wish={wish}
          order={order}
          ownership={ownership}
          onClose={() => onWish(undefined)}
        />
      )}
    </>
  );
}
