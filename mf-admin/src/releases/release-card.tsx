import type { ServingRelease } from "@poshak/admin-contracts/releases";
import clsx from "clsx";
import { formatDateTime } from "poshak/shared/text/date";
import { formatNumber } from "poshak/shared/text/number";
import type { ReactElement, ReactNode } from "react";
import { errorRate } from "./error-rate";
import styles from "./release-card.module.css";
import { ReleaseName } from "./release-name";

const ERRORS_SHOWN = 3;

interface ReleaseCardProps {
  label: string;
  badge: ReactNode;
  release: ServingRelease;
}

export function ReleaseCard({ label, badge, release }: ReleaseCardProps): ReactElement {
  const { pageViews, errors } = release;
  const failures = errors.reduce((sum, { count }) => sum + count, 0);
  const figures = {
    Views: formatNumber(pageViews, "en"),
    Errors: formatNumber(failures, "en"),
    "Error rate": errorRate(failures, pageViews),
  };
  return (
    <article aria-label={label} className={styles.card}>
      <div className={styles.summary}>
        <div className={styles.identity}>
          {badge}
          <ReleaseName {...release} />
        </div>
        <dl className={styles.figures}>
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name} className={clsx(failures > 0 && name !== "Views" && styles.failing)}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </div>
      {errors.length > 0 && (
        <ul aria-label="Commonest errors" className={styles.errors}>
          {errors.slice(0, ERRORS_SHOWN).map(({ source, message, location, count, lastAt }) => (
            <li key={`${source} ${message}`}>
              <strong>{formatNumber(count, "en")}×</strong>
              <div>
                <p>{message}</p>
                {location && <code>{location}</code>}
                <small>
                  {source === "server" ? "On the server" : "In browsers"}, last on{" "}
                  {formatDateTime(lastAt, "en")}
                </small>
              </div>
            </li>
          ))}
        </ul>
      )}
    </article>
  );
}
