import type { Labels } from "@poshak/admin-contracts/packing";
import clsx from "clsx";
import { Printer } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { SelectField } from "poshak/shared/ui/field";
import { type CSSProperties, type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import { toast } from "react-hot-toast";
import { failureMessage } from "../../kit/admin-call";
import { counted } from "../../kit/counted";
import { Muted, Stack } from "../../kit/layout";
import { useReload } from "../../kit/use-reload";
import { recordPrinted } from "../calls";
import { LeftOutNotice } from "../left-out";
import styles from "./labels.module.css";
import { chosenPaper, labelSize, PAPERS, type Paper, paperById } from "./papers";
import { ParcelLabel } from "./parcel-label";
import { useFits } from "./use-fits";

const TOO_LONG = "Its name and address do not fit. Shorten them, or choose a larger paper.";

/** Wider than this, a label is shown smaller on a phone. */
const PHONE_MM = 80;

interface LabelSheetsProps extends Labels {
  paper: Paper;
  /** The labels have their final sizes. `isWhole` says that no parcel was left out. */
  onReady(isWhole: boolean): void;
}

/** Fits its labels once, so it needs a new `key` for another paper or other labels. */
export function LabelSheets({ labels, leftOut, paper, onReady }: LabelSheetsProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const reload = useReload();
  const { fitOf, isSettled } = useFits(box, paper);
  const fitted = labels.flatMap((label) => {
    const fit = fitOf(label.number);
    return fit ? { label, ...fit } : [];
  });
  const tooLong = labels.filter(({ number }) => !fitOf(number));
  const missing = [...leftOut, ...tooLong.map((label) => ({ ...label, reason: TOO_LONG }))];
  const perSheet = paper.grid[0] * paper.grid[1];
  const sheets = Array.from({ length: Math.ceil(fitted.length / perSheet) }, (_, index) =>
    fitted.slice(index * perSheet, (index + 1) * perSheet),
  );
  const unbooked = fitted.filter(({ label }) => !label.consignment).length;

  const record = useEffectEvent(() => {
    recordPrinted(fitted.map(({ label }) => label)).catch((error: unknown) =>
      toast.error(`The shop could not note that these were printed. ${failureMessage(error)}`),
    );
  });
  useEffect(() => {
    const listener = (): void => record();
    addEventListener("beforeprint", listener);
    return () => removeEventListener("beforeprint", listener);
  }, []);
  const ready = useEffectEvent(() => onReady(missing.length === 0));
  useEffect(() => {
    if (isSettled) ready();
  }, [isSettled]);

  /** The page may have been open for hours. Any change gives these sheets a new key, and ends them. */
  async function printIfCurrent(): Promise<void> {
    await reload();
    if (box.current) print();
    else toast.error("A parcel has changed meanwhile. Check the labels, and print again.");
  }

  return (
    <>
      <Stack className={styles.screenOnly}>
        <LeftOutNotice parcels={missing} />
        <div className={styles.controls}>
          <SelectField
            label="Paper"
            value={paper.id}
            onChange={({ target }) => chosenPaper.update(() => paperById(target.value))}
          >
            {PAPERS.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
          <Button disabled={fitted.length === 0} onClick={printIfCurrent}>
            <Printer size={16} />
            {`Print ${counted(fitted.length, "label")}`}
          </Button>
        </div>
        <Muted>
          Print at 100%, on the same size of paper.
          {unbooked > 0 &&
            ` ${counted(unbooked, "label has", "labels have")} no consignment number.`}
        </Muted>
      </Stack>
      {/* Not a named page, which older browsers would print at the printer's own size. */}
      <style>{`@page { size: ${paper.page[0]}mm ${paper.page[1]}mm; margin: 0 }`}</style>
      <div
        ref={box}
        className={clsx(styles.sheets, labelSize(paper).width > PHONE_MM && styles.wide)}
        style={measuresOf(paper)}
      >
        {sheets.map((sheet) => (
          <div
            key={sheet[0]?.label.number}
            className={clsx(styles.sheet, perSheet > 1 && styles.cut)}
          >
            {sheet.map((one) => (
              <ParcelLabel key={one.label.number} paper={paper} {...one} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

function measuresOf(paper: Paper): CSSProperties {
  const { width, height } = labelSize(paper);
  return {
    "--columns": paper.grid[0],
    "--label-width": `${width}mm`,
    // A little short, since a label that rounds up past its page would be followed by a blank one.
    "--label-height": `${height - 0.4}mm`,
    "--label-margin": `${paper.margin}mm`,
    fontSize: `${paper.points}pt`,
  } as CSSProperties;
}
