import type { SettingsChange } from "poshak/shared/contracts/settings-change";
import { Button } from "poshak/shared/ui/button";
import { FieldNotes } from "poshak/shared/ui/field-notes";
import { type ReactElement, useId, useState } from "react";
import { useController } from "react-hook-form";
import { failureMessage } from "../kit/admin-call";
import { PhotoInput } from "../kit/photo-input";
import { uploadPhoto } from "../kit/upload-photo";
import type { AdminForm } from "../kit/use-admin-form";
import styles from "./logo-field.module.css";

export function LogoField({ form }: { form: AdminForm<SettingsChange> }): ReactElement {
  const { field } = useController({ control: form.control, name: "logo" });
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
      <div className={styles.logo}>
        {field.value && (
          <div className={styles.preview}>
            <img src={field.value} alt="Your logo" />
            <Button variant="quiet" size="small" onClick={() => field.onChange("")}>
              Remove logo
            </Button>
          </div>
        )}
        <PhotoInput label={upload.busy ? "Uploading…" : "Choose a logo"} onChoose={choose} />
      </div>
      <FieldNotes
        id={useId()}
        error={upload.failure}
        hint="Shown in place of the name. A wide PNG with a clear background looks best."
      />
    </div>
  );
}
