import type { BookedParcel, Dispatch } from "@poshak/admin-contracts/dispatch";
import { Button, buttonClass } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { ConfirmButton } from "../kit/confirm";
import { Actions, Panel } from "../kit/layout";
import { RefusedOrders } from "../orders/queue/refused-orders";
import { BookingTask } from "./booking-task";
import { nameInPanel, statusOf } from "./booking-words";
import { answerBooking } from "./calls";
import styles from "./dispatch.module.css";
import { NotUploaded } from "./sheet-panel";
import { useBooking } from "./use-booking";
import { useLiveDispatch } from "./use-live-dispatch";

/** On an order's page: its parcels that can be booked, and the bookings that are not yet over. */
export function OrderBookings(props: { orderId: number; dispatch: Dispatch }): ReactElement | null {
  const { orderId, dispatch } = props;
  const { couriers, bookings, pauses, onSheets } = dispatch;
  const booker = useBooking();
  useLiveDispatch(dispatch, orderId);
  const ready = dispatch.unbooked.filter(({ obstacle }) => !obstacle && couriers.length > 0);
  if (ready.length + bookings.length + onSheets.length === 0) return null;

  return (
    <Panel title="Booking">
      {booker.report && <RefusedOrders title="Not booked" report={booker.report} />}
      {pauses.map(({ courier, reason }) => (
        <Notice key={courier} tone="warning">
          {reason}
        </Notice>
      ))}
      <ul className={styles.tasks}>
        {bookings.map((parcel) => (
          <li key={parcel.booking.id}>
            {parcel.exchange > 0 && <strong>{`Parcel ${parcel.number}`}</strong>}
            <Standing parcel={parcel} />
            <BookingTask parcel={parcel} couriers={couriers} booker={booker} />
          </li>
        ))}
        {onSheets.map((parcel) => (
          <li key={parcel.number}>
            <div className={styles.standing}>
              <p>{`${parcel.number} is on an upload sheet for ${parcel.sheet}.`}</p>
              <NotUploaded courierName={parcel.sheet} parcels={[parcel]} />
            </div>
          </li>
        ))}
        {ready.map((parcel) => (
          <li key={parcel.number}>
            <Actions>
              {couriers.map(({ id, name }) => (
                <Button key={id} disabled={booker.busy} onClick={() => booker.book(id, [parcel])}>
                  {parcel.exchange > 0 ? `Book ${parcel.number} with ${name}` : `Book with ${name}`}
                </Button>
              ))}
            </Actions>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Standing({ parcel }: { parcel: BookedParcel }): ReactElement | null {
  const { booking, isInShop } = parcel;
  const { state, courierName, trackingUrl } = booking;
  if (!isInShop || !["queued", "sending", "booked"].includes(state)) return null;
  const isBooked = state === "booked";
  const then = `You can book the parcel again at once, but must cancel ${nameInPanel(booking)} in ${courierName}'s panel yourself.`;
  return (
    <div className={styles.standing}>
      <p role="status">{statusOf(booking)}</p>
      <Actions>
        {trackingUrl && (
          <a
            href={trackingUrl}
            target="_blank"
            rel="noreferrer"
            className={buttonClass({ variant: "quiet", size: "small" })}
          >
            {`See at ${courierName}`}
          </a>
        )}
        {state !== "sending" && (
          <ConfirmButton
            variant="quiet"
            title="Call this booking off?"
            text={isBooked ? then : `${courierName} has not been told of this parcel yet.`}
            confirmLabel="Call it off"
            onConfirm={() =>
              answerBooking(booking, { answer: isBooked ? "call-off" : "not-booked" })
            }
          >
            Call off
          </ConfirmButton>
        )}
      </Actions>
    </div>
  );
}
