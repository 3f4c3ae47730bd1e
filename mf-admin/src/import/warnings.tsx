import { groupWarnings, type ImportWarning } from "@poshak/admin-contracts/import";
import type { ReactNode } from "react";
import { Muted, Panel } from "../kit/layout";
import styles from "./import.module.css";

const MAX_MESSAGES = 200;

export function Warnings({ warnings }: { warnings: ImportWarning[] }): ReactNode {
  if (warnings.length === 0) return null;
  const groups = groupWarnings(warnings);
  return (
    <Panel title="Warnings" text="These do not stop the import. Each says what is done instead.">
      <ul className={styles.warnings}>
        {groups.slice(0, MAX_MESSAGES).map(({ rows, message }) => (
          <li key={message}>
            <span>{message}</span>
            <Muted>{rows}</Muted>
          </li>
        ))}
      </ul>
      {groups.length > MAX_MESSAGES && <Muted>{`And ${groups.length - MAX_MESSAGES} more.`}</Muted>}
    </Panel>
  );
}
