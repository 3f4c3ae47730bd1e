import type { ReleaseEvent } from "@poshak/admin-contracts/releases";
import { formatDateTime } from "poshak/shared/text/date";
import type { ReactElement } from "react";
import { describeAction } from "./describe-action";
import styles from "./history.module.css";
import { ReleaseName } from "./release-name";

/** Such as `(automatic)`. No login or token can be named so. */
const THE_SHOP = /^\(\w+\)$/;

export function History({ events }: { events: ReleaseEvent[] }): ReactElement | null {
  const [latest] = events;
  if (!latest) return null;
  return (
    <details className={styles.history}>
      <summary>
        History <span>Last change {formatDateTime(latest.at, "en")}</span>
      </summary>
      <ol>
        {events.map((event) => (
          <li key={`${event.at} ${event.action} ${event.release}`}>
            <div>
              <strong>{describeAction(event.action)}</strong>
              {event.reason && <p className={styles.reason}>{event.reason}</p>}
              <ReleaseName {...event} />
            </div>
            <p className={styles.stamp}>
              <span>{formatDateTime(event.at, "en")}</span>
              <span>by {THE_SHOP.test(event.actor) ? "the shop itself" : event.actor}</span>
            </p>
          </li>
        ))}
      </ol>
    </details>
  );
}
