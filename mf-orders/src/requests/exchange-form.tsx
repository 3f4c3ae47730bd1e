import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { isFault } from "poshak/shared/contracts/order-requests";
import { Button } from "poshak/shared/ui/button";
import { SelectField, TextArea } from "poshak/shared/ui/field";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import section from "../order/section.module.css";
import { askExchange } from "./calls";
import { ExchangeLine, type Wanted } from "./exchange-line";
import { Problem } from "./problem";
import styles from "./requests.module.css";
import type { Proved } from "./use-own-order";
import type { Sending } from "./use-sending";
import { useWords } from "./use-words";

export function ExchangeForm({
  proven,
  own,
  sending,
}: Proved & { sending: Sending }): ReactElement {
  const { exchange: t, optional } = useWords();
  const [wanted, setWanted] = useState<Record<number, Wanted | undefined>>({});
  const [picked, setPicked] = useState("");
  const [note, setNote] = useState("");
  const [isChecked, setChecked] = useState(false);

  const reason = own.reasons.find((one) => one === picked);
  const pieces = own.lines.flatMap(({ lineId, sizeId }) => {
    const choice = wanted[lineId];
    return choice ? { lineId, ...choice, isSame: choice.sizeId === sizeId } : [];
  });
  const errors = new Map<number | undefined, string>();
  if (pieces.length === 0) errors.set(own.lines[0]?.lineId, t.nothingChosen);
  for (const { lineId, isSame } of pieces) {
    if (isSame && reason && !isFault(reason)) errors.set(lineId, t.sameSize);
  }

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    flushSync(() => setChecked(true));
    event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    if (!reason || errors.size > 0) return;
    void sending.send((key) => askExchange({ ...proven, pieces, reason, note }, key));
  }

  return (
    <form method="post" className={styles.stack} onSubmit={send}>
      {own.lines.map((line) => (
        <ExchangeLine
          key={line.lineId}
          line={line}
          wanted={wanted[line.lineId]}
          error={isChecked ? errors.get(line.lineId) : undefined}
          onChange={(choice) => setWanted({ ...wanted, [line.lineId]: choice })}
        />
      ))}
      <SelectField
        label={t.why}
        value={picked}
        error={isChecked && !reason ? t.noReason : undefined}
        onChange={({ target }) => setPicked(target.value)}
      >
        <option value="">{t.choose}</option>
        {own.reasons.map((one) => (
          <option key={one} value={one}>
            {t.reasons[one]}
          </option>
        ))}
      </SelectField>
      <TextArea
        label={t.note}
        aside={optional}
        rows={2}
        maxLength={ORDER_LIMITS.note}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <p className={section.small}>{t.terms}</p>
      <Problem text={sending.problem} />
      <Button type="submit" busy={sending.busy}>
        {t.send}
      </Button>
    </form>
  );
}
