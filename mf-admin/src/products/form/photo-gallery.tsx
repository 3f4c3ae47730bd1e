import { photoIdIn } from "@poshak/admin-contracts/photo-crop";
import { Crop, X } from "lucide-react";
import { Badge } from "poshak/shared/ui/badge";
import { IconButton } from "poshak/shared/ui/icon-button";
import { Notice } from "poshak/shared/ui/notice";
import { Picture } from "poshak/shared/ui/picture";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useWatch } from "react-hook-form";
import { failureMessage } from "../../kit/admin-call";
import { MoveButtons, moved } from "../../kit/move-buttons";
import { PhotoInput } from "../../kit/photo-input";
import { uploadPhoto } from "../../kit/upload-photo";
import { CropDialog } from "./crop-dialog";
import type { ProductFormApi } from "./form-schema";
import styles from "./photo-gallery.module.css";

interface PhotoGalleryProps {
  form: ProductFormApi;
  colour: number;
  onUploads(change: number): void;
}

export function PhotoGallery({ form, colour, onUploads }: PhotoGalleryProps): ReactElement {
  const name = `colours.${colour}.pictures` as const;
  const pictures = useWatch({ control: form.control, name }) ?? [];
  const [waiting, setWaiting] = useState(0);
  const [failures, setFailures] = useState<string[]>([]);
  const [cropped, setCropped] = useState<string>();
  const [cropping, setCropping] = useState<string>();

  // The colour may be moved or removed while its photos are on their way.
  const currentName = useRef<typeof name>(undefined);
  useEffect(() => {
    currentName.current = name;
    return () => {
      currentName.current = undefined;
    };
  }, [name]);

  function change(update: (urls: string[]) => string[]): void {
    const path = currentName.current;
    if (path) form.setValue(path, update(form.getValues(path)), { shouldDirty: true });
  }

  function countUploads(difference: number): void {
    setWaiting((count) => count + difference);
    onUploads(difference);
  }

  async function upload(files: File[]): Promise<void> {
    setFailures([]);
    countUploads(files.length);
    for (const file of files) {
      try {
        const url = await uploadPhoto(file);
        change((urls) => [...new Set([...urls, url])]);
      } catch (error) {
        setFailures((known) => [...known, `${file.name}: ${failureMessage(error)}`]);
      }
      countUploads(-1);
    }
  }

  function takeCrop(crop: string): void {
    change((urls) => [...new Set(urls.map((url) => (photoIdIn(url) === cropping ? crop : url)))]);
    setCropped(crop);
  }

  return (
    <fieldset>
      <legend className={styles.legend}>Photos</legend>
      <div className={styles.tiles}>
        {pictures.map((url, index) => (
          <div key={url} className={styles.tile}>
            <Picture src={url} alt={`Photo ${index + 1}`} sizes="160px" />
            {index === 0 && (
              <Badge tone="ink" className={styles.cover}>
                Cover
              </Badge>
            )}
            {photoIdIn(url) && (
              <IconButton
                label={`Crop photo ${index + 1}`}
                variant="raised"
                // A new crop is a new tile, so the button that opened the dialog is gone.
                autoFocus={url === cropped}
                className={styles.crop}
                onClick={() => setCropping(photoIdIn(url))}
              >
                <Crop size={18} />
              </IconButton>
            )}
            <div className={styles.buttons}>
              <MoveButtons
                name={`photo ${index + 1}`}
                index={index}
                count={pictures.length}
                sideways
                onMove={(from, to) => change((urls) => moved(urls, from, to))}
              />
              <IconButton
                label={`Remove photo ${index + 1}`}
                onClick={() => change((urls) => urls.filter((other) => other !== url))}
              >
                <X size={18} />
              </IconButton>
            </div>
          </div>
        ))}
        {waiting > 0 && <p role="status" className={styles.waiting}>{`Uploading ${waiting}…`}</p>}
        <PhotoInput label="Add photos" multiple className={styles.add} onChoose={upload} />
      </div>
      {failures.length > 0 && (
        <Notice tone="danger" role="alert" className={styles.failures}>
          {failures.join("\n")}
        </Notice>
      )}
      {cropping && (
        <CropDialog
          photoId={cropping}
          onCropped={takeCrop}
          onClose={() => setCropping(undefined)}
        />
      )}
    </fieldset>
  );
}
