import { isErased } from "@poshak/admin-contracts/erased-order";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { CopyButton } from "poshak/shared/ui/copy-button";
import type { ReactElement } from "react";
import { Muted, Panel } from "../../kit/layout";
import styles from "./detail.module.css";

interface BuyerLinksPanelProps {
  order: AdminOrder;
  privateUrl: string;
  reviewUrl: string | null;
}

/** The links that let their holder act as the buyer. */
export function BuyerLinksPanel(props: BuyerLinksPanelProps): ReactElement | null {
  const { order, privateUrl, reviewUrl } = props;
  const hasEnded = order.status === "Cancelled" || order.status === "Returned";
  const links = [
    {
      url: !hasEnded && privateUrl,
      name: "private",
      use:
        order.claimState === "rejected"
          ? "To correct the transaction id, or to cancel."
          : "To cancel, or to ask for an exchange.",
    },
    { url: reviewUrl, name: "review", use: "To review what they bought." },
  ];
  if (isErased(order) || !links.some(({ url }) => url)) return null;
  const way = order.email
    ? "The shop's e-mails have them too."
    : "They gave no e-mail address, so use SMS or chat.";
  return (
    <Panel title="Buyer's links" text={`Give them to nobody else. ${way}`}>
      {links.map(
        ({ url, name, use }) =>
          url && (
            <div key={name} className={styles.facts}>
              <CopyButton block text={url} label={`Copy ${name} link`} copiedLabel="Copied" />
              <Muted>{use}</Muted>
            </div>
          ),
      )}
    </Panel>
  );
}
