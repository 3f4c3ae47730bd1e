import { DRAFT_PATH, type Draft } from "@poshak/admin-contracts/documents";
import type { ReactElement } from "react";
import { ConfirmButton } from "../kit/confirm";
import { Item, ItemList } from "../kit/item-list";
import { Muted, Panel } from "../kit/layout";
import { useSeenChange } from "../kit/use-seen-change";
import { describeChanges } from "./describe-changes";

const KINDS = { added: "Not published before", changed: "Changed", removed: "Removed" };

/** How the draft differs from the published shop. */
export function DraftChanges({ draft: { revision, changes } }: { draft: Draft }): ReactElement {
  const send = useSeenChange();
  const discard = (name?: string) => (): Promise<unknown> =>
    send({ method: "POST", path: `${DRAFT_PATH}/discard`, body: { revision, name } });
  const warning = (lost: string): string =>
    `What is not published will be lost for good: ${lost}. The shop stays as shoppers see it now.`;

  return (
    <Panel
      title="Not published yet"
      actions={
        changes.length > 1 && (
          <ConfirmButton
            title="Discard the whole draft?"
            text={warning(describeChanges(changes))}
            confirmLabel="Discard all"
            doneMessage="Draft discarded"
            onConfirm={discard()}
          >
            Discard all
          </ConfirmButton>
        )
      }
    >
      <ItemList>
        {changes.map(({ name, label, kind }) => (
          <Item
            key={name}
            buttons={
              <ConfirmButton
                variant="quiet"
                title="Discard this change?"
                text={warning(label)}
                confirmLabel="Discard"
                doneMessage="Change discarded"
                onConfirm={discard(name)}
              >
                Discard
              </ConfirmButton>
            }
          >
            {label}
            <Muted>{KINDS[kind]}</Muted>
          </Item>
        ))}
      </ItemList>
    </Panel>
  );
}
