import { fillPromises, PLACEHOLDERS } from "poshak/internal/text/fill-promises";
import type { Promises } from "poshak/shared/contracts/promises";
import type { ReactElement } from "react";
import styles from "./placeholder-help.module.css";

export function PlaceholderHelp({ promises }: { promises: Promises }): ReactElement {
  return (
    <details className={styles.help}>
      <summary>Words that follow your promises</summary>
      <p>Type one of these, and shoppers read its value of the day.</p>
      <dl>
        {PLACEHOLDERS.map((name) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {fillPromises(name, promises, "en") || "Not offered, so its sentence is left out."}
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
