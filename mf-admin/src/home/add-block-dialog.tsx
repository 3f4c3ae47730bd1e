import type { Block, BlockKind } from "@poshak/admin-contracts/home";
import { newBlock } from "@poshak/admin-contracts/new-block";
import { Dialog } from "poshak/shared/ui/dialog";
import type { ReactElement } from "react";
import { Muted } from "../kit/layout";
import { newKey } from "../kit/request-keys";
import styles from "./home.module.css";
import { KINDS } from "./kinds";

interface AddBlockDialogProps {
  /** The remotes whose blocks have no place yet. */
  fillers: string[];
  onAdd(block: Block): void;
  onClose(): void;
}

const OWN_KINDS = (Object.keys(KINDS) as BlockKind[]).filter((kind) => kind !== "filler");
const newId = (): string => newKey().slice(0, 20);

export function AddBlockDialog({ fillers, onAdd, onClose }: AddBlockDialogProps): ReactElement {
  const choices = [
    ...OWN_KINDS.map((kind) => ({ ...KINDS[kind], make: () => newBlock(kind, newId()) })),
    ...fillers.map((part) => ({
      ...KINDS.filler,
      name: `Block by ${part}`,
      make: () => newBlock("filler", newId(), { part }),
    })),
  ];
  return (
    <Dialog title="Add a block" closeLabel="Close" onClose={onClose}>
      <ul className={styles.kinds}>
        {choices.map(({ name, text, icon: Icon, make }) => (
          <li key={name}>
            <button type="button" className={styles.summary} onClick={() => onAdd(make())}>
              <span className={styles.thumb}>
                <Icon size={20} />
              </span>
              <span>
                {name} <Muted>{text}</Muted>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
