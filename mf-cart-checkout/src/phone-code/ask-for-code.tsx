import { useFetched } from "poshak/shared/hooks/use-fetched";
import { Button } from "poshak/shared/ui/button";
import { Spinner } from "poshak/shared/ui/spinner";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import type { CodeFormProps } from "./dialog/code-form";

/** Nothing, and no download, until a code is awaited. */
export function AskForCode(props: CodeFormProps): ReactElement | null {
  const t = useMessages();
  const isAsked = props.step.sentAt !== undefined;
  const dialog = useFetched(isAsked || undefined, () => import("./dialog/code-dialog"));
  if (!isAsked) return null;
  if (dialog.value) return <dialog.value.CodeDialog {...props} />;
  if (dialog.loading) return <Spinner label={t.loading} />;
  return (
    <ActionNotice role="alert" tone="danger" text={t.failed}>
      <Button variant="quiet" size="small" onClick={dialog.refetch}>
        {t.retry}
      </Button>
    </ActionNotice>
  );
}
