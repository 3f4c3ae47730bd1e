import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import form from "../kit/form.module.css";
import { Muted } from "../kit/layout";
import styles from "./change-dialog.module.css";
import type { Change } from "./changes";
import { ReleaseName } from "./release-name";
import { type Answer, useChange } from "./use-change";

const THIS_PAGE = "/admin/releases";
const ROUTES_SHOWN = 5;

export function ChangeDialog(props: { change: Change; onClose(): void }): ReactElement {
  const { change, onClose } = props;
  const { busy, answer, send } = useChange(change, onClose);
  return (
    <Dialog title={change.question} closeLabel="Close" mayClose={() => !busy} onClose={onClose}>
      <div className={form.form}>
        {!answer?.isFinal && <Consequences change={change} />}
        {answer && <AnswerNotice answer={answer} />}
        <div className={form.actions}>
          {answer?.isFinal ? (
            // It takes the focus from the pressed button, which is gone.
            <Button key="done" variant="secondary" autoFocus onClick={onClose}>
              Done
            </Button>
          ) : (
            <>
              <Button variant="secondary" disabled={busy} onClick={onClose}>
                Go back
              </Button>
              <Button busy={busy} onClick={send}>
                {change.label}
              </Button>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Consequences({ change }: { change: Change }): ReactElement {
  const { effect, subject, lostRoutes } = change;
  const more = lostRoutes.length - ROUTES_SHOWN;
  return (
    <>
      <p>{effect}</p>
      <div className={styles.subject}>
        <ReleaseName {...subject} />
      </div>
      {lostRoutes.length > 0 && (
        <Notice tone="warning" className={styles.notice}>
          <p>
            These pages will be gone: {lostRoutes.slice(0, ROUTES_SHOWN).join(", ")}
            {more > 0 && ` and ${more} more`}.
          </p>
          {lostRoutes.includes(THIS_PAGE) && (
            <p>
              <strong>That includes this screen.</strong> To undo the change, a developer will need
              the poshak command and a deploy token.
            </p>
          )}
        </Notice>
      )}
      <Muted>Pages that are open now, like this one, change when they are next loaded.</Muted>
    </>
  );
}

function AnswerNotice({ answer: { tone, text, points } }: { answer: Answer }): ReactElement {
  return (
    <Notice tone={tone} role="alert" className={styles.notice}>
      <p>{text}</p>
      {points.length > 0 && (
        <ul>
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
