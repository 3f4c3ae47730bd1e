import { DRAFT_PATH, type Draft } from "@poshak/admin-contracts/documents";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { ConfirmButton } from "../kit/confirm";
import { useSeenChange } from "../kit/use-seen-change";
import { describeChanges } from "./describe-changes";

export function PublishButton(props: { draft: Draft; disabled?: boolean }): ReactElement {
  const { revision, changes } = props.draft;
  const send = useSeenChange();
  if (props.disabled || changes.length === 0) {
    return (
      <Button size="small" disabled>
        Publish
      </Button>
    );
  }
  return (
    <ConfirmButton
      variant="primary"
      title="Publish the draft?"
      text={`Shoppers will see these changes at once: ${describeChanges(changes)}.`}
      confirmLabel="Publish now"
      doneMessage="Published"
      onConfirm={() => send({ method: "POST", path: `${DRAFT_PATH}/publish`, body: { revision } })}
    >
      Publish
    </ConfirmButton>
  );
}
