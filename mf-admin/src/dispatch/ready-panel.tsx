import type { Dispatch } from "@poshak/admin-contracts/dispatch";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Checkbox } from "poshak/shared/ui/choice";
import { Notice } from "poshak/shared/ui/notice";
import { VisuallyHidden } from "poshak/shared/ui/visually-hidden";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import { Panel } from "../kit/layout";
import { taka } from "../orders/wording";
import { labelsAddress, pickListAddress } from "../packing/addresses";
import styles from "./dispatch.module.css";
import { ParcelLine } from "./parcel-line";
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
        {couriers.length === 0 && chosen.length > 0 && (
          <>
            <LinkButton to={labelsAddress(chosen)}>Print labels</LinkButton>
            <LinkButton variant="secondary" to={pickListAddress(chosen)}>
              Pick list
            </LinkButton>
          </>
        )}
      </div>
      {couriers.length === 0 && (
        <Notice>
          The shop has no courier's keys, so export a sheet and ship from{" "}
          <Link to="/admin/orders?status=Processing">Orders</Link>.{" "}
          {isOwner && <Link to="/admin/settings?tab=couriers">Connect a courier</Link>}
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
