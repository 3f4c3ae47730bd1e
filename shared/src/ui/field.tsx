import clsx from "clsx";
import { type ComponentProps, type ReactElement, type ReactNode, useId } from "react";
import styles from "./field.module.css";
import { FieldNotes, type Notes, notesAttributes } from "./field-notes";
import { VisuallyHidden } from "./visually-hidden";

/** `className` goes to the wrapper; all other props, with `ref`, go to the control. */
interface FieldProps extends Notes {
  label: string;
  /** Shown beside the label, outside the field's name: "Optional". */
  aside?: string;
  hideLabel?: boolean;
}

export function TextField(props: FieldProps & ComponentProps<"input">): ReactElement {
  const [frame, control] = useField(props);
  return (
    <Frame {...frame}>
      <input className={styles.control} {...control} />
    </Frame>
  );
}

export function TextArea(props: FieldProps & ComponentProps<"textarea">): ReactElement {
  const [frame, control] = useField(props);
  return (
    <Frame {...frame}>
      <textarea rows={4} className={clsx(styles.control, styles.area)} {...control} />
    </Frame>
  );
}

export function SelectField(props: FieldProps & ComponentProps<"select">): ReactElement {
  const [frame, control] = useField(props);
  return (
    <Frame {...frame}>
      <select className={clsx(styles.control, styles.select)} {...control} />
    </Frame>
  );
}

type FrameProps = FieldProps & { id: string; className?: string };

function useField<Props extends FieldProps & { id?: string; className?: string }>(
  props: Props,
): [FrameProps, Omit<Props, keyof FieldProps | "className">] {
  const generatedId = useId();
  const { label, aside, hideLabel, hint, error, className, ...control } = props;
  const id = props.id ?? generatedId;
  return [
    { id, label, aside, hideLabel, hint, error, className },
    { ...notesAttributes(id, props), ...control, id },
  ];
}

function Frame(props: FrameProps & { children: ReactNode }): ReactElement {
  const { id, aside, hideLabel, hint, error, className, children } = props;
  const label = <label htmlFor={id}>{props.label}</label>;
  return (
    <div className={clsx(styles.field, className)}>
      {hideLabel ? (
        <VisuallyHidden>{label}</VisuallyHidden>
      ) : (
        <div className={styles.heading}>
          {label}
          {aside && <span className={styles.aside}>{aside}</span>}
        </div>
      )}
      {children}
      <FieldNotes id={id} hint={hint} error={error} />
    </div>
  );
}
