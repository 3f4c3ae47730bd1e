import type { Locale } from "poshak/shared/contracts/locale";
import { localDigits } from "poshak/shared/text/number";
import type { Column, FitChart } from "./rules/read-chart";
import type { Dimension } from "./rules/read-heading";
import type { Span, Unit } from "./rules/read-span";
import { inUnit } from "./rules/read-typed";
import type { Suggestion } from "./rules/suggest-size";
import { WORDS } from "./words";

export interface Explanation {
  /** The chart's figures for the size, each beside the shopper's own. */
  rows: [label: string, text: string][];
  remarks: string[];
}

export function explain(
  { kind, size, smaller = "", comparisons }: Suggestion,
  chart: FitChart,
  unit: Unit,
  locale: Locale,
): Explanation {
  const t = WORDS[locale];

  function shown(dimension: Dimension, { from, to }: Span): string {
    const inMonths = to < 2;
    const convert = (figure: number): number =>
      dimension === "age"
        ? Number((figure * (inMonths ? 12 : 1)).toFixed(1))
        : inUnit(figure, unit);
    const figures = localDigits([...new Set([from, to].map(convert))].join("–"), locale);
    if (dimension !== "age") return t.length[unit](figures);
    return inMonths ? t.months(figures) : t.years(figures);
  }
  const one = (dimension: Dimension, figure: number): string =>
    shown(dimension, { from: figure, to: figure });
  const fact = ({ dimension, basis }: Omit<Column, "spans">, span: Span): string =>
    (basis === "body" ? t.ofBody : t.ofGarment)(size, shown(dimension, span));

  const compared = comparisons.map((comparison): [string, string] => {
    const { dimension, basis, own, span, isLoose } = comparison;
    const room = basis === "body" ? 0 : span.from - own;
    const sentences = [
      fact(comparison, span),
      room > 0.05 && t.room(one(dimension, room)),
      isLoose && kind !== "under" && dimension !== "age" && t.loose,
    ];
    const label = `${t.dimensions[dimension]} ${one(dimension, own)}`;
    return [label, sentences.filter(Boolean).join(" ")];
  });
  const charted = chart.columns.flatMap((column): [string, string][] => {
    const span = column.spans[chart.sizes.indexOf(size)];
    return span ? [[t.dimensions[column.dimension], fact(column, span)]] : [];
  });

  const remarks = [
    kind === "between" && t.between(smaller, size),
    kind === "over" && t.over(size),
    kind === "under" && t.under(size),
    kind === "usual" && t.byUsual(size),
    comparisons[0]?.dimension === "age" && t.byAge,
    chart.isBasisAssumed && t.assumed,
  ];
  return {
    rows: kind === "usual" ? charted : compared,
    remarks: remarks.flatMap((remark) => remark || []),
  };
}
