import { type Draft, VERSIONS_PATH, type Version } from "@poshak/admin-contracts/documents";
import type { ReactElement } from "react";
import { ConfirmButton } from "../kit/confirm";
import { useSeenChange } from "../kit/use-seen-change";
import { describeChanges } from "./describe-changes";

interface RestoreButtonProps {
  version: Version;
  published: Version;
  draft: Draft;
}

export function RestoreButton(props: RestoreButtonProps): ReactElement | null {
  const { version, published, draft } = props;
  const send = useSeenChange();
  if (version.revision === published.revision) return null;
  const sentences = [
    `Shoppers will see version ${version.id} at once. The one that they see now stays in the list.`,
    draft.changes.length > 0
      ? `Your unpublished changes stay in the draft: ${describeChanges(draft.changes)}.`
      : [],
  ];
  const path = `${VERSIONS_PATH}/${version.id}/restore`;
  return (
    <ConfirmButton
      variant="secondary"
      title={`Restore version ${version.id}?`}
      text={sentences.flat().join(" ")}
      confirmLabel="Restore now"
      doneMessage={`Version ${version.id} restored`}
      onConfirm={() => send({ method: "POST", path, body: { revision: published.revision } })}
    >
      Restore
    </ConfirmButton>
  );
}
