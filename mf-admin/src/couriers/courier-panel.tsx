import { COURIERS_PATH, type Courier, courierSchema } from "@poshak/admin-contracts/couriers";
import { formatDateTime } from "poshak/shared/text/date";
import { Badge, type BadgeTone } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import { CopyButton } from "poshak/shared/ui/copy-button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { adminCall } from "../kit/admin-call";
import { Actions, Muted, Panel } from "../kit/layout";
import { useAction } from "../kit/use-action";
import styles from "./courier-panel.module.css";

function stateOf({ isConnected, isProven, stop }: Courier): [BadgeTone, string] {
  if (!isConnected) return ["neutral", "Not connected"];
  if (stop) return ["danger", "Stopped"];
  return isProven ? ["success", "Connected"] : ["warning", "Keys not tried yet"];
}

function summaryOf({ isConnected, can }: Courier): string {
  if (!isConnected)
    return "Its upload sheet works without keys. With them, the shop books parcels and follows them itself.";
  const abilities = [
    "books parcels",
    "follows them",
    can.fetchPayouts && "fetches payouts",
    can.scorePhones && "shows each phone's record",
  ];
  return `The shop ${new Intl.ListFormat("en-GB").format(abilities.filter((one) => one !== false))}.`;
}

export function CourierPanel({ courier }: { courier: Courier }): ReactElement {
  const { id, name, isConnected, stop, pausedUntil, settings, webhook } = courier;
  const { busy, run } = useAction();
  const [tone, state] = stateOf(courier);

  async function check(): Promise<void> {
    const checked = await adminCall(
      { method: "POST", path: `${COURIERS_PATH}/${id}/check` },
      courierSchema,
    );
    if (checked.stop) toast.error(checked.stop);
    else toast.success(`${name} accepts the keys`);
  }

  return (
    <Panel title={name} actions={<Badge tone={tone}>{state}</Badge>}>
      {stop ? (
        <Notice tone="danger">{`${stop} Nothing is sent to it until its settings change, or a check succeeds.`}</Notice>
      ) : (
        <p>{summaryOf(courier)}</p>
      )}
      {pausedUntil && (
        <Notice tone="warning">{`${name} has asked the shop to wait until ${formatDateTime(pausedUntil, "en")}.`}</Notice>
      )}
      {isConnected && (
        <Actions>
          <Button
            variant={stop ? "primary" : "secondary"}
            size="small"
            busy={busy}
            onClick={() => run(check)}
          >
            {stop ? "Check again" : "Check the keys"}
          </Button>
        </Actions>
      )}
      <div className={styles.part}>
        <h3>Settings on the server</h3>
        <Muted>Whoever runs the server sets these, and then restarts the shop.</Muted>
        <dl className={styles.settings}>
          {[...settings, webhook.secret].map((setting) => (
            <div key={setting.name}>
              <dt>
                <code>{setting.name}</code>
              </dt>
              <dd className={setting.isSet ? styles.set : undefined}>
                {setting.isSet ? "Set" : "Not set"}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <div className={styles.part}>
        <h3>Webhook</h3>
        <Muted>
          {`Paste this address on ${name}'s site, with the secret that you made up for ${webhook.secret.name}. The shop then hears of each parcel at once.`}
        </Muted>
        <code className={styles.address}>{webhook.url}</code>
        <Actions>
          <CopyButton text={webhook.url} label="Copy the address" copiedLabel="Copied" />
        </Actions>
      </div>
    </Panel>
  );
}
