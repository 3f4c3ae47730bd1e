import clsx from "clsx";
import { ImagePlus } from "lucide-react";
import { PHOTO_UPLOAD_TYPES } from "poshak/shared/contracts/photos";
import type { ReactElement } from "react";
import styles from "./photo-input.module.css";

interface PhotoInputProps {
  label: string;
  multiple?: boolean;
  className?: string;
  onChoose(files: File[]): void;
}

/** Opens the gallery or camera on a phone, and takes dropped files on a computer. */
export function PhotoInput({
  label,
  multiple,
  className,
  onChoose,
}: PhotoInputProps): ReactElement {
  return (
    <label className={clsx(styles.target, className)}>
      <ImagePlus size={22} />
      <span>{label}</span>
      <input
        type="file"
        accept={PHOTO_UPLOAD_TYPES}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Lets the same file be chosen again after a failure.
          target.value = "";
          if (files.length > 0) onChoose(files);
        }}
      />
    </label>
  );
}
