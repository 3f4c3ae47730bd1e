import { type Dispatch, MAX_BATCH } from "@poshak/admin-contracts/dispatch";
import clsx from "clsx";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Panel } from "../kit/layout";
import { useJustChanged } from "../kit/use-just-changed";
import { tasksOf } from "./batches";
import { BookingTask } from "./booking-task";
import styles from "./dispatch.module.css";
import { ParcelLine } from "./parcel-line";
import type { Booker } from "./use-booking";

/** Every parcel that goes no further until staff have done something. */
export function TasksPanel(props: { dispatch: Dispatch; booker: Booker }): ReactElement | null {
  const { dispatch, booker } = props;
  const { tasks, held } = tasksOf(dispatch);
  // When one is done, the next one's button slides under the thumb.
  const hasMoved = useJustChanged(tasks.map(({ booking }) => booking.id).join());
  if (tasks.length + held.length === 0) return null;
  const refused = tasks
    .filter(({ booking, obstacle }) => booking.state === "refused" && !obstacle)
    .slice(0, MAX_BATCH);

  return (
    <div id="to-see-to" className={styles.anchor}>
      <Panel title="To see to">
        {refused.length > 1 && (
          <div className={styles.buttons}>
            {dispatch.couriers.map(({ id, name }) => (
              <Button
                key={id}
                variant="secondary"
                size="small"
                disabled={booker.busy}
                onClick={() => booker.book(id, refused)}
              >
                {`Book the ${refused.length} refused with ${name}`}
              </Button>
            ))}
          </div>
        )}
        <ul className={clsx(styles.tasks, hasMoved && styles.moved)}>
          {tasks.map((parcel) => (
            <li key={parcel.booking.id} aria-label={`Parcel ${parcel.number}`}>
              <ParcelLine parcel={parcel}>{parcel.address}</ParcelLine>
              {parcel.obstacle && parcel.obstacle !== parcel.booking.problem && (
                <Notice tone="warning">{`Keep it back. ${parcel.obstacle}`}</Notice>
              )}
              <BookingTask parcel={parcel} couriers={dispatch.couriers} booker={booker} />
            </li>
          ))}
          {held.map((parcel) => (
            <li key={parcel.number} aria-label={`Parcel ${parcel.number}`}>
              <ParcelLine parcel={parcel}>{parcel.address}</ParcelLine>
              <Notice tone="warning">{parcel.obstacle}</Notice>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
