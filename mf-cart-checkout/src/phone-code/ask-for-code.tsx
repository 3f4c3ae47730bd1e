import { useFetched } from "poshak/shared/hooks/use-fetched";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { Spinner } from "poshak/shared/ui/spinner";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import { forgetCode } from "./awaited-code";
import type { CodeFormProps } from "./dialog/code-form";

/** Nothing, and no download, until a code is awaited. */
export function AskForCode(props: CodeFormProps): ReactElement | null {
  const t = useMessages();
  const isAsked = props.step.sentAt !== undefined;
  const form = useFetched(isAsked || undefined, () => import("./dialog/code-form"));
  if (!isAsked) return null;
  return (
    <Dialog title={t.code.title} closeLabel={t.code.close} onClose={forgetCode}>
      {form.value && <form.value.CodeForm {...props} />}
      {form.loading && <Spinner label={t.loading} />}
      {form.failed && !form.loading && (
        <ActionNotice role="alert" tone="danger" text={t.failed}>
          <Button variant="quiet" size="small" onClick={form.refetch}>
            {t.retry}
          </Button>
        </ActionNotice>
      )}
    </Dialog>
  );
}
