import clsx from "clsx";
import { type ComponentProps, type ReactElement, type ReactNode, useId } from "react";
import styles from "./choice.module.css";
import { FieldNotes, type Notes, notesAttributes } from "./field-notes";

/** `className` goes to the wrapper; all other props, with `ref`, go to the input. */
interface ChoiceProps extends Omit<ComponentProps<"input">, "type">, Notes {
  label: ReactNode;
}

export function Checkbox(props: ChoiceProps): ReactElement {
  return <Choice type="checkbox" {...props} />;
}

export function Radio(props: ChoiceProps): ReactElement {
  return <Choice type="radio" {...props} />;
}

interface RadioGroupProps extends Notes {
  legend: string;
  className?: string;
  children: ReactNode;
}

export function RadioGroup(props: RadioGroupProps): ReactElement {
  const id = useId();
  const { "aria-describedby": notes } = notesAttributes(id, props);
  return (
    <fieldset className={props.className} aria-describedby={notes}>
      <legend className={styles.legend}>{props.legend}</legend>
      {props.children}
      <FieldNotes id={id} hint={props.hint} error={props.error} />
    </fieldset>
  );
}

function Choice(props: ChoiceProps & { type: "checkbox" | "radio" }): ReactElement {
  const id = useId();
  const { label, hint, error, className, ...input } = props;
  return (
    <div className={className}>
      <label className={clsx(styles.choice, input.disabled && styles.disabled)}>
        <input className={styles.input} {...notesAttributes(id, props)} {...input} />
        <span>{label}</span>
      </label>
      <div className={styles.notes}>
        <FieldNotes id={id} hint={hint} error={error} />
      </div>
    </div>
  );
}
