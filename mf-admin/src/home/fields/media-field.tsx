import clsx from "clsx";
import { Film } from "lucide-react";
import { FieldNotes } from "poshak/internal/ui/field-notes";
import { Button } from "poshak/shared/ui/button";
import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from "react";
import { toast } from "react-hot-toast";
import { failureMessage } from "../../kit/admin-call";
import { Actions } from "../../kit/layout";
import { PhotoInput } from "../../kit/photo-input";
import { uploadPhoto, uploadVideo } from "../../kit/upload-photo";
import { useLeaveWarning } from "../../kit/use-leave-warning";
import styles from "./media-field.module.css";

interface MediaProps {
  label: string;
  hint?: string;
  /** For a line of a list, which names it already. */
  compact?: boolean;
  value: string;
  onChange(url: string): void;
  /** Further buttons. */
  children?: ReactNode;
}

export function PictureField(props: MediaProps): ReactElement {
  return (
    <MediaField
      {...props}
      upload={(file) => uploadPhoto(file, "banner")}
      preview={<img src={props.value} alt={props.label} />}
    />
  );
}

export function VideoField(props: MediaProps): ReactElement {
  return (
    <MediaField
      {...props}
      upload={uploadVideo}
      input={{ accept: "video/mp4,video/quicktime", icon: Film }}
      preview={
        <video
          src={props.value}
          aria-label={props.label}
          preload="metadata"
          controls
          muted
          playsInline
        />
      }
    />
  );
}

interface MediaFieldProps extends MediaProps {
  upload(file: File): Promise<string>;
  preview: ReactElement;
  input?: Pick<ComponentProps<typeof PhotoInput>, "accept" | "icon">;
}

function MediaField(props: MediaFieldProps): ReactElement {
  const { label, hint, compact, value, onChange, upload, preview, input, children } = props;
  const [uploading, setUploading] = useState<File>();
  useLeaveWarning(uploading !== undefined);

  async function choose([file]: File[]): Promise<void> {
    if (!file) return;
    setUploading(file);
    try {
      onChange(await upload(file));
    } catch (error) {
      // By now its block may be closed, and this field with it.
      toast.error(`${file.name}: ${failureMessage(error)}`, { duration: 10_000 });
    }
    setUploading(undefined);
  }

  return (
    <fieldset aria-label={label} className={clsx(styles.media, compact && styles.compact)}>
      {!compact && <legend>{label}</legend>}
      {value && preview}
      <Actions>
        {children}
        <PhotoInput
          {...input}
          label={uploading ? "Uploading…" : value ? "Replace" : "Upload"}
          className={styles.input}
          onChoose={choose}
        />
        {value && (
          <Button variant="quiet" size="small" onClick={() => onChange("")}>
            Remove
          </Button>
        )}
      </Actions>
      <FieldNotes id={useId()} hint={hint} />
    </fieldset>
  );
}
