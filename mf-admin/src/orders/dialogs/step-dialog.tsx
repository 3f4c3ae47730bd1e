import type { ReactElement, ReactNode } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import type { ChangeDialogProps } from "./change-dialog";

export type Step = "confirm" | "deliver" | "switch-to-cash" | "release";

export const STEPS: Record<Step, { label(what: string): string; text: string }> = {
  confirm: {
    label: (what) => `Confirm ${what}`,
    text: "A confirmed order cannot go back to Pending. It can still be edited or cancelled.",
  },
  deliver: {
    label: (what) => `Mark ${what} delivered`,
    text: "This cannot be undone. A delivered parcel can no longer count as refused, and its return periods begin.",
  },
  "switch-to-cash": {
    label: (what) => `Switch ${what} to cash`,
    text: "This cannot be undone. The customer pays on delivery, and the order no longer expires.",
  },
  release: {
    label: () => "Release the hold",
    text: "Do this once you have checked the reason for it. The reason stays in the history.",
  },
};

const schema = z.object({});

/** Asks before a step that needs no details, since none can be taken back. */
export function StepDialog(
  props: ChangeDialogProps & { action: Step; what: string; children?: ReactNode },
): ReactElement {
  const { action, what, onSend, onClose } = props;
  const form = useAdminForm({ schema, defaultValues: {}, onSubmit: () => onSend({ action }) });
  const label = STEPS[action].label(what);
  return (
    <FormDialog form={form} title={`${label}?`} submitLabel={label} onClose={onClose}>
      <p>{STEPS[action].text}</p>
      {props.children}
    </FormDialog>
  );
}
