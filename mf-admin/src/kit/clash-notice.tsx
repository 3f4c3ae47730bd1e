import type { Difference } from "@poshak/admin-contracts/merge-edits";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect, useRef } from "react";
import styles from "./form.module.css";
import type { Clash } from "./use-catch-up";

const MAX_SHOWN = 80;
/** Bookkeeping, which nobody types. */
const UNSHOWN = new Set(["id", "revision"]);
const LABELS: Record<string, string> = {
  nameBn: "name in Bangla",
  en: "English",
  bn: "Bangla",
  slug: "address",
  sku: "SKU",
  cityId: "city",
  cityIds: "districts",
  bKash: "bKash",
  sectionIds: "sections",
  lines: "items",
  values: "",
  value: "",
  measurements: "",
  basis: "way of measuring",
  noteBn: "note in Bangla",
};

/** Lists what a colleague changed, and asks whose value stands where both changed the same thing. */
export function ClashNotice({ clash }: { clash: Clash }): ReactElement {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => void notice.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <Notice ref={notice} tone="warning" role="alert">
      <div className={styles.clash}>
        <strong>Changed while you were typing</strong>
        <Lines of={clash.meanwhile} say={(from, to) => `${from} → ${to}`} />
        <strong>You both changed</strong>
        <Lines of={clash.clashes} say={(theirs, mine) => `theirs is ${theirs}, yours is ${mine}`} />
      </div>
      <div className={styles.actions}>
        <Button variant="secondary" size="small" onClick={() => clash.settle("theirs")}>
          Keep theirs
        </Button>
        <Button variant="secondary" size="small" onClick={() => clash.settle("mine")}>
          Use mine
        </Button>
      </div>
    </Notice>
  );
}

function Lines(props: { of: Difference[]; say(from: string, to: string): string }): ReactElement {
  const lines = props.of
    .filter(({ path }) => !UNSHOWN.has(path[path.length - 1] ?? ""))
    .map(({ path, from, to }) => `${labelOf(path)}: ${props.say(inWords(from), inWords(to))}`);
  return (
    <ul>
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function labelOf(path: string[]): string {
  const apart = (step: string): string =>
    step.replace(/([a-z])([A-Z])/g, (_all, end, start) => `${end} ${start.toLowerCase()}`);
  const label = path
    .map((step) => LABELS[step] ?? apart(step))
    .filter(Boolean)
    .join(" › ");
  return label.charAt(0).toUpperCase() + label.slice(1);
}

function inWords(value: unknown): string {
  if (value === undefined || value === null || value === "") return "none";
  if (Array.isArray(value)) return "another order";
  if (typeof value === "object") return "listed";
  const text = String(value);
  return `“${text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text}”`;
}
