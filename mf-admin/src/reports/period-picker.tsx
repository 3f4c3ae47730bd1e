import { PERIODS, type Report, USUAL_PERIOD } from "@poshak/admin-contracts/reports";
import { Button } from "poshak/shared/ui/button";
import { SelectField, TextField } from "poshak/shared/ui/field";
import { type FormEvent, type ReactElement, useState } from "react";
import { useNavigate, useSearchParams } from "react-router-dom";
import styles from "./reports.module.css";

const DATES = "dates";
const DAY = { type: "date", min: "2000-01-01", max: "2099-12-31", required: true };

/** Keeps a named period, or two days, in the address. */
export function PeriodPicker({ from, to }: Pick<Report, "from" | "to">): ReactElement {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const [error, setError] = useState<string>();
  const hasDates = query.has("from") || query.has("to");

  function show(period: Record<string, string>): void {
    const kept = [...query].filter(([name]) => !["period", "from", "to"].includes(name));
    setError(undefined);
    navigate(`?${new URLSearchParams([...kept, ...Object.entries(period)])}`);
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const days = { from: String(form.get("from")), to: String(form.get("to")) };
    if (days.from > days.to) setError("This is before the first day");
    else show(days);
  }

  return (
    <form className={styles.period} onSubmit={submit}>
      <SelectField
        label="Period"
        hideLabel
        value={hasDates ? DATES : (query.get("period") ?? USUAL_PERIOD)}
        onChange={({ target }) =>
          show(target.value === DATES ? { from, to } : { period: target.value })
        }
      >
        {Object.entries({ ...PERIODS, [DATES]: "Choose dates…" }).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      {hasDates && (
        <div key={`${from} ${to}`} className={styles.days}>
          <TextField {...DAY} name="from" label="From" defaultValue={from} />
          <TextField {...DAY} name="to" label="To" defaultValue={to} error={error} />
          <Button type="submit" variant="secondary">
            Show
          </Button>
        </div>
      )}
    </form>
  );
}
