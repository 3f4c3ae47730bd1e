import type { TrackedWay } from "poshak/shared/api/orders";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDateTime } from "poshak/shared/text/date";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import section from "../order/section.module.css";
import styles from "./way.module.css";

/** What the courier has reported, newest first. A kind of step that has no words here is left out. */
export function Way({ steps = [], courierUrl }: TrackedWay): ReactElement | null {
  const t = useMessages().way;
  const { locale } = usePage();
  const words: Record<string, string> = t.steps;
  const known = steps.filter(({ step }) => words[step]).reverse();
  if (known.length === 0 && !courierUrl) return null;
  return (
    <div className={styles.way}>
      <p className={section.label}>{t.heading}</p>
      {known.length > 0 && (
        <ol aria-label={t.heading}>
          {known.map(({ step, at }) => (
            <li key={step + at}>
              <span>{words[step]}</span>
              <span className={section.small}>{formatDateTime(at, locale)}</span>
            </li>
          ))}
        </ol>
      )}
      {courierUrl && (
        <a href={courierUrl} rel="noreferrer">
          {t.link}
        </a>
      )}
    </div>
  );
}
