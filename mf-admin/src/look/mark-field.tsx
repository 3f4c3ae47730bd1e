import type { Look } from "@poshak/admin-contracts/look";
import { FieldNotes } from "poshak/internal/ui/field-notes";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useId, useState } from "react";
import { useController } from "react-hook-form";
import { failureMessage } from "../kit/admin-call";
import { PhotoInput } from "../kit/photo-input";
import { uploadPhoto } from "../kit/upload-photo";
import type { AdminForm } from "../kit/use-admin-form";
import styles from "./mark-field.module.css";

interface MarkFieldProps {
  form: AdminForm<Look>;
  name: "logo" | "favicon";
  hint: string;
}

/** A picture that keeps its own shape and transparency. */
export function MarkField({ form, name, hint }: MarkFieldProps): ReactElement {
  const { field } = useController({ control: form.control, name });
  const [upload, setUpload] = useState<{ busy?: boolean; failure?: string }>({});

  async function choose([file]: File[]): Promise<void> {
    if (!file) return;
    setUpload({ busy: true });
    try {
      field.onChange(await uploadPhoto(file, "logo"));
      setUpload({});
    } catch (error) {
      setUpload({ failure: failureMessage(error) });
    }
  }

  return (
    <div>
      <div className={styles.mark}>
        {field.value && (
          <div className={styles.preview}>
            <img src={field.value} alt={`Your ${name}`} />
            <Button variant="quiet" size="small" onClick={() => field.onChange("")}>
              {`Remove ${name}`}
            </Button>
          </div>
        )}
        <PhotoInput label={upload.busy ? "Uploading…" : `Choose a ${name}`} onChoose={choose} />
      </div>
      <FieldNotes id={useId()} error={upload.failure} hint={hint} />
    </div>
  );
}
