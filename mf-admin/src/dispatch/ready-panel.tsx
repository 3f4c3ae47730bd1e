import type { Dispatch } from "@poshak/admin-contracts/dispatch";
import { Button } from "poshak/shared/ui/button";
import { Checkbox } from "poshak/shared/ui/choice";
import { Notice } from "poshak/shared/ui/notice";
import { VisuallyHidden } from "poshak/shared/ui/visually-hidden";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import { Panel } from "../kit/layout";
import { taka } from "../orders/wording";
import { labelsAddress, SCAN_PATH } from "../packing/addresses";
import styles from "./dispatch.module.css";
import { ParcelLine } from "./parcel-line";
import { SheetButtons } from "./sheet-buttons";
import type { Booker } from "./use-booking";

interface ReadyPanelProps {
  dispatch: Dispatch;
  booker: Booker;
  isOwner: boolean;
}

/** Either the parcels that were unticked, or those that were ticked after unticking them all. */
interface Choice {
  byDefault: boolean;
  except: string[];
}

const ALL: Choice = { byDefault: true, except: [] };

export function ReadyPanel({ dispatch, booker, isOwner }: ReadyPanelProps): ReactElement | null {
  const { couriers, unbooked, unbookedTotal } = dispatch;
  const [{ byDefault, except }, setChoice] = useState(ALL);
  const ready = unbooked.filter(({ obstacle }) => !obstacle);
  const chosen = ready.filter(({ number }) => byDefault !== except.includes(number));
  if (ready.length === 0) return null;

  const toggle = (number: string): void => {
    const others = except.filter((one) => one !== number);
    setChoice({ byDefault, except: except.includes(number) ? others : [...others, number] });
  };
  const book = async (courier: string): Promise<void> => {
    if (await booker.book(courier, chosen)) setChoice(ALL);
  };
  const total = taka(chosen.reduce((sum, { toCollect }) => sum + toCollect, 0));
  const more = unbookedTotal - unbooked.length;
  const rest = more > 0 ? ` Another ${more} will follow these.` : "";

  return (
    <Panel
      title={couriers.length > 0 ? "Ready to book" : "Ready to send"}
      text={`${counted(chosen.length, "parcel")}, ${total} to collect.${rest}`}
    >
      <div className={styles.buttons}>
        {couriers.map(({ id, name }) => (
          <Button key={id} disabled={booker.busy || chosen.length === 0} onClick={() => book(id)}>
            {`Book ${chosen.length} with ${name}`}
          </Button>
        ))}
        {couriers.length === 0 && <SheetButtons ids={chosen.map(({ orderId }) => orderId)} />}
      </div>
      {couriers.length === 0 && (
        <Notice>
          For any other courier, <Link to={labelsAddress(chosen)}>print the labels</Link> and{" "}
          <Link to={SCAN_PATH}>scan</Link> them.{" "}
          {isOwner && (
            <>
              To book with no sheet,{" "}
              <Link to="/admin/settings?tab=couriers">connect a courier</Link>.
            </>
          )}
        </Notice>
      )}
      <details className={styles.fold}>
        <summary>Choose parcels</summary>
        <Checkbox
          label="All"
          checked={chosen.length === ready.length}
          onChange={({ target }) => setChoice({ byDefault: target.checked, except: [] })}
        />
        <ul className={styles.parcels}>
          {ready.map((parcel) => (
            <li key={parcel.number} className={styles.tickable}>
              <Checkbox
                label={<VisuallyHidden>{`Parcel ${parcel.number}`}</VisuallyHidden>}
                checked={chosen.includes(parcel)}
                onChange={() => toggle(parcel.number)}
              />
              <ParcelLine parcel={parcel}>{parcel.address}</ParcelLine>
            </li>
          ))}
        </ul>
      </details>
    </Panel>
  );
}
