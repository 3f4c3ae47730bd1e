import { PAGE_TEXT_LIMITS } from "@poshak/admin-contracts/page-text";
import type { Editor } from "@tiptap/core";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useEffect, useState } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { PhotoInput } from "../../kit/photo-input";
import { uploadPhoto } from "../../kit/upload-photo";
import { useAdminForm } from "../../kit/use-admin-form";
import styles from "./text-editor.module.css";

const schema = z.object({
  alt: z
    .string()
    .check(
      z.trim(),
      z.minLength(1, "Say what the picture shows"),
      z.maxLength(PAGE_TEXT_LIMITS.alt),
    ),
});

interface PictureDialogProps {
  editor: Editor;
  /** One that was pasted or dropped. */
  file?: File;
  onClose(): void;
}

/** Adds a picture at the caret, or changes the one that is selected. */
export function PictureDialog({ editor, file: given, onClose }: PictureDialogProps): ReactElement {
  const [selected] = useState(() => editor.getAttributes("picture"));
  const [file, setFile] = useState(given);
  const shown = useFileAddress(file) ?? selected.url;
  const form = useAdminForm({
    schema,
    defaultValues: { alt: selected.alt ?? "" },
    async onSubmit({ alt }): Promise<void> {
      if (!shown) return form.setError("root", { message: "Choose a picture." });
      const picture = file ? await storePicture(file) : selected;
      editor
        .chain()
        .focus()
        .insertContent({ type: "picture", attrs: { ...picture, alt } })
        .run();
      // A picture that stayed selected would be replaced by the next key.
      if (editor.isActive("picture"))
        editor.commands.setTextSelection(editor.state.selection.to + 1);
      onClose();
    },
  });
  return (
    <FormDialog title="Picture" form={form} submitLabel="Done" onClose={onClose}>
      {shown && <img src={shown} alt="" className={styles.chosen} />}
      <PhotoInput
        label={shown ? "Choose another picture" : "Choose a picture"}
        onChoose={([chosen]) => setFile(chosen)}
      />
      <TextField
        label="What it shows"
        hint="For Google, and for shoppers who cannot see it."
        autoComplete="off"
        {...form.field("alt")}
      />
    </FormDialog>
  );
}

async function storePicture(file: File): Promise<Record<string, unknown>> {
  const url = await uploadPhoto(file, "banner");
  const [, width, height] = /-(\d+)x(\d+)\//.exec(url) ?? [];
  return { url, width: Number(width), height: Number(height) };
}

function useFileAddress(file: File | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    if (!file) return;
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return address;
}
