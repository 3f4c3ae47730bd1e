import { TextField } from "poshak/shared/ui/field";
import { type ComponentProps, type ReactElement, useId } from "react";
import { useCouriers } from "../use-couriers";

/** Suggested after the couriers that have a sheet. Staff can type any other. */
const WITHOUT_SHEET = ["RedX", "Paperfly", "Sundarban", "Own delivery"];

type FieldProps = Omit<ComponentProps<typeof TextField>, "label">;

export function CourierField(props: FieldProps): ReactElement {
  const list = useId();
  const withSheet = useCouriers().value?.map(({ name }) => name) ?? [];
  return (
    <>
      <TextField label="Courier" list={list} {...props} />
      <datalist id={list}>
        {[...new Set([...withSheet, ...WITHOUT_SHEET])].map((courier) => (
          <option key={courier} value={courier} />
        ))}
      </datalist>
    </>
  );
}

export function ExpectedField(props: FieldProps): ReactElement {
  return (
    <TextField
      label="Expected delivery"
      type="date"
      aside="Optional"
      hint="The customer sees the courier, the consignment and this date on the tracking page."
      {...props}
    />
  );
}
