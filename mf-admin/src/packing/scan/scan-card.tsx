import type { Scanned } from "@poshak/admin-contracts/packing";
import { isOpen, linesIn } from "@poshak/admin-contracts/parcel";
import clsx from "clsx";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { Muted } from "../../kit/layout";
import { ItemList, ItemRow } from "../../orders/item-row";
import { PARCEL_STATE_NAMES, placeOf, taka } from "../../orders/wording";
import { ParcelStep, type Steps } from "./parcel-step";
import styles from "./scan.module.css";
import { parcelOf, type Scan, verdictOf } from "./scans";

interface ScanCardProps {
  scan: Scan;
  steps: Steps;
  onChoose(parcel: Scanned): void;
}

/** The latest scan. The verdict and the button come first, so that a phone shows both. */
export function ScanCard({ scan, steps, onChoose }: ScanCardProps): ReactElement {
  const { tone, title, text } = verdictOf(scan);
  const parcel = parcelOf(scan);
  const isAlarming = tone === "danger";
  return (
    <section aria-label="Latest scan" className={styles.card}>
      <Notice
        key={title}
        tone={tone}
        role={isAlarming ? "alert" : "status"}
        className={clsx(styles.verdict, isAlarming && styles.alarm)}
      >
        <p>{parcel ? `Parcel ${parcel.label.number}` : scan.code}</p>
        <h2>{title}</h2>
        {text && <p>{text}</p>}
      </Notice>
      {!parcel &&
        scan.found?.map((one) => (
          <Button key={one.label.number} variant="secondary" block onClick={() => onChoose(one)}>
            {`${one.label.number} · ${one.label.name} · ${PARCEL_STATE_NAMES[one.state]}`}
          </Button>
        ))}
      {parcel && !scan.done && <ParcelStep parcel={parcel} steps={steps} />}
      {parcel && <ParcelDetails parcel={parcel} />}
      {parcel && scan.isRepeat && scan.done === "Handed over" && (
        <Button variant="quiet" size="small" onClick={steps.takeBack}>
          Take it back
        </Button>
      )}
    </section>
  );
}

function ParcelDetails({ parcel }: { parcel: Scanned }): ReactElement {
  const { label, order } = parcel;
  const carrier = [label.courier, label.consignment].filter(Boolean).join(" · ");
  return (
    <>
      <div>
        <p className={styles.split}>
          <Link to={`/admin/orders/${order.id}`}>{label.name}</Link>
          {isOpen(parcel) && <strong>{`Collects ${taka(label.toCollect)}`}</strong>}
        </p>
        <Muted>{`${label.phone} · ${placeOf(label)}`}</Muted>
        {carrier && <Muted>{carrier}</Muted>}
      </div>
      <ItemList label="In the parcel">
        {linesIn(parcel, order.lines).map((line) => (
          <ItemRow
            key={line.id}
            item={line}
            detail={`${line.colour} · ${line.size}`}
            end={`× ${line.quantity - line.returned}`}
          />
        ))}
      </ItemList>
    </>
  );
}
