import { Monitor, Smartphone } from "lucide-react";
import { IconButton } from "poshak/shared/ui/icon-button";
import type { ReactElement, SyntheticEvent } from "react";
import type { Device } from "./devices";
import { inLocale, localeOf } from "./frame-address";
import styles from "./preview.module.css";

interface PreviewToolsProps {
  device: Device;
  page: string;
  onDevice(device: Device): void;
  onOpen(page: string): void;
}

const DEVICES = [
  { name: "phone", label: "Phone", icon: Smartphone },
  { name: "desktop", label: "Desktop", icon: Monitor },
] as const;

const OTHER_LANGUAGE = {
  en: { locale: "bn", label: "Bangla" },
  bn: { locale: "en", label: "English" },
} as const;

export function PreviewTools({ device, page, onDevice, onOpen }: PreviewToolsProps): ReactElement {
  const other = OTHER_LANGUAGE[localeOf(page)];

  function openTyped(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    onOpen(String(new FormData(event.currentTarget).get("page")).trim());
  }

  return (
    <form className={styles.tools} onSubmit={openTyped}>
      {DEVICES.map(({ name, label, icon: Icon }) => (
        <IconButton
          key={name}
          label={label}
          aria-pressed={name === device}
          className={styles.device}
          onClick={() => onDevice(name)}
        >
          <Icon size={20} />
        </IconButton>
      ))}
      <input
        key={page}
        name="page"
        aria-label="Address of the page"
        defaultValue={page}
        inputMode="url"
        autoCapitalize="none"
        enterKeyHint="go"
        className={styles.address}
      />
      <button
        type="button"
        className={styles.language}
        onClick={() => onOpen(inLocale(page, other.locale))}
      >
        {other.label}
      </button>
    </form>
  );
}
