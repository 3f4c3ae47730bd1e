import type { BookedParcel, BookingAnswer, Dispatch } from "@poshak/admin-contracts/dispatch";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { ConfirmButton } from "../kit/confirm";
import { Actions } from "../kit/layout";
import { useAction } from "../kit/use-action";
import { AreaDialog } from "./area-dialog";
import { nameInPanel } from "./booking-words";
import { answerBooking } from "./calls";
import styles from "./dispatch.module.css";
import { NumberDialog } from "./number-dialog";
import type { Booker } from "./use-booking";

interface TaskProps {
  parcel: BookedParcel;
  couriers: Dispatch["couriers"];
  booker: Booker;
}

/** What staff must do about a booking, if anything, with the buttons that say it is done. */
export function BookingTask(props: TaskProps): ReactElement {
  const { parcel } = props;
  const { state, consignment, changes } = parcel.booking;
  return (
    <>
      {state === "refused" && <Refused {...props} />}
      {state === "to-cancel" && <ToCancel parcel={parcel} />}
      {changes.length > 0 && <ToTell parcel={parcel} />}
      {(state === "unsure" || (state === "booked" && !consignment)) && <ToFind parcel={parcel} />}
    </>
  );
}

function AnswerButton(props: {
  parcel: BookedParcel;
  answer: BookingAnswer;
  children: string;
}): ReactElement {
  const { run, busy } = useAction();
  const send = (): Promise<unknown> => answerBooking(props.parcel.booking, props.answer);
  return (
    <Button size="small" variant="secondary" busy={busy} onClick={() => run(send, "Saved")}>
      {props.children}
    </Button>
  );
}

function Refused({ parcel, couriers, booker }: TaskProps): ReactElement {
  const { booking, obstacle } = parcel;
  const [isChoosing, setIsChoosing] = useState(false);
  return (
    <>
      <Notice tone="danger">{`Not booked. ${booking.problem}`}</Notice>
      <Actions>
        {booking.needsArea && !obstacle && (
          <Button size="small" onClick={() => setIsChoosing(true)}>
            Choose city and zone
          </Button>
        )}
        {couriers.map(({ id, name }) => (
          <Button
            key={id}
            size="small"
            variant="secondary"
            disabled={booker.busy || obstacle !== null}
            onClick={() => booker.book(id, [parcel])}
          >
            {id === booking.courier ? "Book again" : `Book with ${name}`}
          </Button>
        ))}
      </Actions>
      {isChoosing && (
        <AreaDialog parcel={parcel} booker={booker} onClose={() => setIsChoosing(false)} />
      )}
    </>
  );
}

function ToCancel({ parcel }: { parcel: BookedParcel }): ReactElement {
  const { booking } = parcel;
  const task = `Cancel ${nameInPanel(booking)} in ${booking.courierName}'s panel`;
  return (
    <>
      <Notice tone="danger">{`${booking.problem} ${task}, and throw away any label that has it.`}</Notice>
      <Actions>
        <AnswerButton parcel={parcel} answer={{ answer: "cancelled" }}>
          I have cancelled it
        </AnswerButton>
      </Actions>
    </>
  );
}

function ToTell({ parcel }: { parcel: BookedParcel }): ReactElement {
  const { booking, isInShop } = parcel;
  const { courierName, changes } = booking;
  return (
    <>
      <Notice tone="danger">
        {`${courierName} may have old details of ${nameInPanel(booking)}. Correct these in its panel, or by phone:`}
        <ul className={styles.changes}>
          {changes.map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
        {isInShop && <p className={styles.afterwards}>Then print its label again.</p>}
      </Notice>
      <Actions>
        <AnswerButton parcel={parcel} answer={{ answer: "told", changes }}>
          {`I have told ${courierName}`}
        </AnswerButton>
      </Actions>
    </>
  );
}

function ToFind({ parcel }: { parcel: BookedParcel }): ReactElement {
  const { booking } = parcel;
  const { courierName, reference, state, problem, isBeingAsked } = booking;
  const [isTyping, setIsTyping] = useState(false);
  const doubt = problem ?? `${courierName} may or may not have this parcel.`;
  const why = state === "booked" ? `${courierName} has it, but gave no consignment number.` : doubt;
  const look = isBeingAsked ? "The shop will ask it again by itself. You can also look" : "Look";
  return (
    <>
      <Notice tone="warning">
        {`${why} ${look} for `}
        <strong className={styles.code}>{reference}</strong>
        {` in ${courierName}'s panel.`}
      </Notice>
      <Actions>
        <Button size="small" variant="secondary" onClick={() => setIsTyping(true)}>
          Type its number
        </Button>
        {state === "unsure" && (
          <ConfirmButton
            variant="secondary"
            title={`Is ${reference} missing from ${courierName}'s panel?`}
            text={`The parcel can then be booked again. If ${courierName} does have it, that makes two bookings.`}
            confirmLabel="It is not there"
            onConfirm={() => answerBooking(booking, { answer: "not-booked" })}
          >
            Not booked
          </ConfirmButton>
        )}
      </Actions>
      {isTyping && <NumberDialog booking={booking} onClose={() => setIsTyping(false)} />}
    </>
  );
}
