import { CopyButton } from "poshak/shared/ui/copy-button";
import type { ReactElement } from "react";
import { Actions, Panel } from "../kit/layout";

interface ReviewLinkPanelProps {
  url: string;
  wasMailed: boolean;
}

export function ReviewLinkPanel({ url, wasMailed }: ReviewLinkPanelProps): ReactElement {
  const text = wasMailed
    ? "It is in the delivery mail. Give it to nobody but the buyer."
    : "This buyer gave no e-mail address. Send them the link by SMS or chat.";
  return (
    <Panel title="Review link" text={text}>
      <Actions>
        <CopyButton text={url} label="Copy review link" copiedLabel="Copied" />
      </Actions>
    </Panel>
  );
}
