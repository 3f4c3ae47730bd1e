import type { Dashboard } from "@poshak/admin-contracts/dashboard";
import type { DispatchWaiting } from "@poshak/admin-contracts/dispatch";
import type { Queue } from "@poshak/admin-contracts/orders";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import styles from "./dashboard.module.css";

const queuePath = (status: Queue): string => `/admin/orders?${new URLSearchParams({ status })}`;

/** What staff must see to, while there is any, and then the day's three queues. */
export function WaitingOrders(
  props: Pick<Dashboard, "waiting"> & {
    requests: number;
    bookings: DispatchWaiting;
    comingBack: number;
  },
): ReactElement {
  const { waiting, requests, bookings } = props;
  const tasks = [
    {
      to: queuePath("On hold"),
      count: waiting.onHold,
      noun: "order",
      rest: "on hold",
      isUrgent: true,
    },
    {
      to: "/admin/dispatch#to-see-to",
      count: bookings.toSeeTo,
      noun: "booking",
      rest: "to see to",
    },
    { to: "/admin/dispatch", count: bookings.paused, noun: "parcel", rest: "in a paused queue" },
    { to: "/admin/send-money", count: waiting.toCheck, noun: "payment", rest: "to check" },
    { to: "/admin/requests", count: requests, noun: "request", rest: "from customers" },
    { to: "/admin/coming-back", count: props.comingBack, noun: "parcel", rest: "coming back" },
    { to: queuePath("Refund due"), count: waiting.toRefund, noun: "refund", rest: "to make" },
  ].filter(({ count }) => count > 0);
  const tiles: [to: string, label: string, count: number][] = [
    ["/admin/calls", "To confirm", waiting.toConfirm],
    ["/admin/dispatch", "To ship", waiting.toShip],
    [queuePath("Shipped"), "On the way", waiting.onTheWay],
  ];
  return (
    <>
      {tasks.length > 0 && (
        <nav aria-label="To see to" className={styles.tasks}>
          {tasks.map(({ to, count, noun, rest, isUrgent }) => (
            <Link key={to} to={to} className={clsx(isUrgent && styles.urgent)}>
              {`${counted(count, noun)} ${rest}`}
              <ChevronRight size={18} />
            </Link>
          ))}
        </nav>
      )}
      <nav aria-label="Orders waiting" className={styles.tiles}>
        {tiles.map(([to, label, count]) => (
          <Link key={to} to={to}>
            <span className={styles.figure}>{count}</span>
            <span>{label}</span>
          </Link>
        ))}
      </nav>
    </>
  );
}
