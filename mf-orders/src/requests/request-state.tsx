import type {
  AskedPieces,
  OwnOrder,
  ProvenOrder,
  RequestState as State,
} from "poshak/shared/contracts/order-requests";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatNumber } from "poshak/shared/text/number";
import { Badge, type BadgeTone } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import section from "../order/section.module.css";
import { withdrawExchange } from "./calls";
import card from "./order-requests.module.css";
import { Problem } from "./problem";
import styles from "./requests.module.css";
import { useSending } from "./use-sending";
import { useWords } from "./use-words";

const TONES: Partial<Record<State, BadgeTone>> = {
  open: "warning",
  accepted: "success",
  declined: "danger",
};

interface RequestStateProps {
  request: NonNullable<OwnOrder["request"]>;
  proven: ProvenOrder;
}

export function RequestState({ request, proven }: RequestStateProps): ReactElement {
  const t = useWords();
  const { term } = useMessages();
  const { locale, reload } = usePage();
  const { send, busy, problem } = useSending();
  const { label, text } = t.states[request.state];

  async function withdraw(): Promise<void> {
    const refusal = await send(async () => {
      await withdrawExchange({ ...proven, requestId: request.id });
      await reload();
    });
    if (refusal) await reload();
  }

  function describe({ quantity, name, nameBn, colour, size, wanted }: AskedPieces): string {
    const item = `${formatNumber(quantity, locale)} × ${(locale === "bn" && nameBn) || name}`;
    const from = `${item} (${term(colour)}, ${term(size)})`;
    return t.swap(from, `${term(wanted.colour)}, ${term(wanted.size)}`);
  }

  return (
    <>
      <div className={styles.heading}>
        <h2 className={section.heading}>{t.yours}</h2>
        <Badge role="status" tone={TONES[request.state]}>
          {label}
        </Badge>
      </div>
      <ul className={styles.pieces}>
        {request.pieces.map((pieces) => (
          <li key={`${pieces.lineId} ${pieces.wanted.sizeId}`}>{describe(pieces)}</li>
        ))}
      </ul>
      <div className={card.offer}>
        <p className={section.small}>{text}</p>
        {request.state === "open" && (
          <Button variant="secondary" size="small" busy={busy} onClick={withdraw}>
            {t.withdraw}
          </Button>
        )}
      </div>
      {request.answer && <Notice className={styles.answer}>{request.answer}</Notice>}
      {request.state !== "withdrawn" && <Problem text={problem} />}
    </>
  );
}
