import type { Product, ProductColour } from "poshak/shared/api/catalog-model";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect, useRef } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "../product/size-help-dialogs.module.css";
import { isSuggested, sizeIn } from "./advise";
import { explain } from "./explain";
import type { FitChart } from "./rules/read-chart";
import type { Unit } from "./rules/read-span";
import type { Suggestion } from "./rules/suggest-size";
import { useWords } from "./words";

export interface OfferProps {
  product: Product;
  colour: ProductColour | undefined;
  onChoose(size: string): void;
  /** Absent where the shop cannot tell shoppers that a size is back. */
  onWait: ((size: string) => void) | undefined;
}

interface AdviceProps extends OfferProps {
  chart: FitChart;
  suggestion: Suggestion;
  unit: Unit;
}

export function Advice({ chart, suggestion, unit, ...offer }: AdviceProps): ReactElement {
  const t = useWords();
  const { rows, remarks } = explain(suggestion, chart, unit, usePage().locale);
  const heading = useRef<HTMLHeadingElement>(null);
  // It takes the place of the form, and with it of the button that had the focus.
  useEffect(() => heading.current?.focus(), []);

  return (
    <>
      <h3 ref={heading} tabIndex={-1} className={styles.verdict}>
        {isSuggested(suggestion) ? t.suggest(suggestion.size) : t.noSize}
      </h3>
      <dl className={styles.reasons}>
        {rows.map(([label, text]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {remarks.length > 0 && <p className={styles.small}>{remarks.join(" ")}</p>}
      {isSuggested(suggestion) && <Offer name={suggestion.size} {...offer} />}
    </>
  );
}

/** Never another size in place of one that is sold out, since that would not fit. */
function Offer(props: OfferProps & { name: string }): ReactElement {
  const { name, product, colour, onChoose, onWait } = props;
  const t = useWords();
  const { sizeHelp, term } = useMessages();
  const size = sizeIn(colour, name);
  if (size?.stock) {
    return (
      <Button block onClick={() => onChoose(size.name)}>
        {t.choose(size.name)}
      </Button>
    );
  }

  const others = product.colours.filter((one) => sizeIn(one, name)?.stock);
  const isMade = product.colours.some((one) => sizeIn(one, name));
  const lack = isMade ? t.soldOut(name) : t.notMade(name);
  return (
    <>
      <Notice tone="warning">
        {others.length > 0
          ? t.elsewhere(name, others.map((one) => term(one.name)).join(", "))
          : lack}
      </Notice>
      {size && onWait && (
        <Button block onClick={() => onWait(size.name)}>
          {sizeHelp.tellMe}
        </Button>
      )}
    </>
  );
}
