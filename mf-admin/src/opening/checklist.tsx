import { OPENING_STEPS, type Opening, type OpeningStep } from "@poshak/admin-contracts/opening";
import { ChevronRight, Circle, CircleCheck } from "lucide-react";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { Muted, Panel } from "../kit/layout";
import styles from "./opening.module.css";
import { STEP_TITLES, stepPath } from "./steps";

export function Checklist({ stage, missing }: Opening): ReactElement | null {
  if (stage === "open") return null;
  if (stage === "ready") {
    return <Notice tone="success">Every step is done. Your shop is ready to open.</Notice>;
  }
  const done = OPENING_STEPS.filter((step) => missing[step] === null).length;
  return (
    <Panel title="Get ready to open" text={`${done} of ${OPENING_STEPS.length} steps done`}>
      <ol className={styles.steps}>
        {OPENING_STEPS.map((step) => (
          <Step key={step} step={step} lack={missing[step]} />
        ))}
      </ol>
    </Panel>
  );
}

function Step({ step, lack }: { step: OpeningStep; lack: string | null }): ReactElement {
  return (
    <li>
      <Link to={stepPath(step)}>
        {lack ? (
          <Circle size={20} role="img" aria-label="To do:" className={styles.toDo} />
        ) : (
          <CircleCheck size={20} role="img" aria-label="Done:" className={styles.done} />
        )}
        <span>
          {STEP_TITLES[step]} {lack && <Muted>{lack}</Muted>}
        </span>
        <ChevronRight size={18} className={styles.toDo} />
      </Link>
    </li>
  );
}
