import clsx from "clsx";
import { ImagePlus, type LucideIcon } from "lucide-react";
import { PHOTO_UPLOAD_TYPES } from "poshak/shared/contracts/photos";
import type { ReactElement } from "react";
import styles from "./photo-input.module.css";

interface PhotoInputProps {
  label: string;
  /** For files other than photos. */
  accept?: string;
  icon?: LucideIcon;
  multiple?: boolean;
  className?: string;
  onChoose(files: File[]): void;
}

/** Opens the gallery or camera on a phone, and takes dropped files on a computer. */
export function PhotoInput({
  label,
  accept = PHOTO_UPLOAD_TYPES,
  icon: Icon = ImagePlus,
  multiple,
  className,
  onChoose,
}: PhotoInputProps): ReactElement {
  return (
    <label className={clsx(styles.target, className)}>
      <Icon size={22} />
      <span>{label}</span>
      <input
        type="file"
        accept={accept}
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
