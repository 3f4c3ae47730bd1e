import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { type ComponentProps, type ReactElement, useRef } from "react";
import { useMessages } from "../messages/use-messages";
import { addressOf, type Draft } from "./draft";
import styles from "./suggestions.module.css";

const PAUSE_MS = 250;

type ThanaFieldProps = Omit<ComponentProps<typeof TextField>, "label"> & {
  draft: Draft;
  /** The city has thanas with charges of their own. */
  decidesCharge: boolean;
  onChoose(thana: string): void;
};

/** Takes any text, since no list of places is complete. Without suggestions it still works. */
export function ThanaField({
  draft,
  decidesCharge,
  onChoose,
  ...field
}: ThanaFieldProps): ReactElement {
  const t = useMessages().checkout;
  const { locale } = usePage();
  const input = useRef<HTMLInputElement>(null);
  const typed = draft.thana.trim();
  const address = addressOf(draft);
  const query = { cityId: Number(draft.cityId), typed, address };
  const { value: found = [] } = useFetched(
    draft.cityId && (typed || address) ? query : undefined,
    async (asked) => (await import("poshak/shared/api/thanas")).suggestThanas(api, asked),
    { pauseMs: PAUSE_MS },
  );
  const names = found.map((thana) => thana[locale]).filter((name) => name !== typed);

  function choose(name: string): void {
    onChoose(name);
    input.current?.focus();
  }

  return (
    <TextField
      {...field}
      ref={input}
      label={t.thana}
      autoComplete="address-level3"
      maxLength={ORDER_LIMITS.thana}
      hint={
        <span className={styles.suggestions} aria-live="polite">
          {names.length === 0 && <span>{decidesCharge ? t.thanaDecides : t.thanaHint}</span>}
          {names.map((name) => (
            <Button key={name} variant="secondary" size="small" onClick={() => choose(name)}>
              {name}
            </Button>
          ))}
        </span>
      }
    />
  );
}
