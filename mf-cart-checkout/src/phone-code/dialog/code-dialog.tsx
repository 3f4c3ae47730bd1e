import { usePage } from "poshak/shared/runtime/page-context";
import { Dialog } from "poshak/shared/ui/dialog";
import type { ReactElement } from "react";
import { forgetCode } from "../awaited-code";
import { CodeForm, type CodeFormProps } from "./code-form";
import { WORDS } from "./words";

export function CodeDialog(props: CodeFormProps): ReactElement {
  const t = WORDS[usePage().locale];
  return (
    <Dialog title={t.title} closeLabel={t.close} onClose={forgetCode}>
      <CodeForm {...props} />
    </Dialog>
  );
}
