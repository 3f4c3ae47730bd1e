import { MIN_PASSWORD_LENGTH } from "@poshak/admin-contracts/staff";
import { Eye, EyeOff } from "lucide-react";
import { TextField } from "poshak/shared/ui/field";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ComponentProps, type ReactElement, useState } from "react";
import styles from "./entrance.module.css";

type FieldProps = ComponentProps<typeof TextField>;

export function EmailField(props: Omit<FieldProps, "label">): ReactElement {
  return <TextField label="E-mail address" type="email" autoComplete="username" {...props} />;
}

export function PasswordField({ isNew, ...field }: FieldProps & { isNew?: boolean }): ReactElement {
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.password}>
      <TextField
        type={shown ? "text" : "password"}
        autoComplete={isNew ? "new-password" : "current-password"}
        autoCapitalize="none"
        spellCheck={false}
        hint={isNew && `At least ${MIN_PASSWORD_LENGTH} characters. A few words make a good one.`}
        {...field}
      />
      <IconButton
        label="Show what is typed"
        aria-pressed={shown}
        className={styles.reveal}
        onClick={() => setShown(!shown)}
      >
        {shown ? <EyeOff size={20} /> : <Eye size={20} />}
      </IconButton>
    </div>
  );
}
