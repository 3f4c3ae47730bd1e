import { type Block, HOME_LIMITS, type Home } from "@poshak/admin-contracts/home";
import type { HomeSources } from "@poshak/admin-contracts/home-sources";
import { Plus } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { VisuallyHidden } from "poshak/shared/ui/visually-hidden";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { Actions, Muted } from "../kit/layout";
import { moved } from "../kit/move-buttons";
import type { AdminForm } from "../kit/use-admin-form";
import { AddBlockDialog } from "./add-block-dialog";
import { BlockCard } from "./block-card";
import { nameBlock, whyAbsent } from "./describe-block";
import styles from "./home.module.css";
import { useBlocks } from "./use-blocks";

interface BlockListProps {
  form: AdminForm<Home>;
  sources: HomeSources;
}

/** The page's blocks in order. One at a time is open for editing. */
export function BlockList({ form, sources }: BlockListProps): ReactElement {
  const blocks = useBlocks(form);
  const { all, rearrange } = blocks;
  const [openId, setOpenId] = useState<string>();
  const [adding, setAdding] = useState(false);
  const [removed, setRemoved] = useState<{ block: Block; index: number }>();
  const [lastMove, setLastMove] = useState("");

  const { errors, submitCount } = form.formState;
  const openFaulty = useEffectEvent(() => {
    const faulty = all.find((_, index) => errors.blocks?.[index]);
    if (faulty) setOpenId(faulty.id);
  });
  useEffect(() => void (submitCount > 0 && openFaulty()), [submitCount]);

  function insert(block: Block, index: number): void {
    rearrange((list) => [...list.slice(0, index), block, ...list.slice(index)]);
    setOpenId(block.id);
    setAdding(false);
    setRemoved(undefined);
  }

  const unplaced = sources.fillers.filter(
    (part) => !all.some((block) => block.kind === "filler" && block.part === part),
  );
  const isBare =
    all.length > 0 &&
    all.every((one) => one.kind === "filler" || whyAbsent(one, sources, Date.now()));
  const isFull = all.length >= HOME_LIMITS.blocks;
  return (
    <>
      <ol aria-label="Blocks" className={styles.blocks}>
        {all.map((block, index) => (
          <BlockCard
            key={block.id}
            {...{ form, blocks, block, index, sources }}
            isOpen={block.id === openId}
            onToggle={() => setOpenId(block.id === openId ? undefined : block.id)}
            onMove={(from, to) => {
              rearrange((list) => moved(list, from, to));
              setLastMove(`${nameBlock(block, sources)} is now ${to + 1} of ${all.length}`);
            }}
            onRemove={() => {
              rearrange((list) => list.filter(({ id }) => id !== block.id));
              setRemoved({ block, index });
            }}
          />
        ))}
      </ol>
      <VisuallyHidden>
        <span aria-live="polite">{lastMove}</span>
      </VisuallyHidden>
      {removed && !all.some(({ id }) => id === removed.block.id) && (
        <Notice key={removed.block.id} role="status" className={styles.removed}>
          {`Removed ${nameBlock(removed.block, sources)}`}
          <Button
            autoFocus
            variant="quiet"
            size="small"
            onClick={() => insert(removed.block, removed.index)}
          >
            Undo
          </Button>
        </Notice>
      )}
      {isBare && (
        <Notice tone="warning">
          None of these shows now, so shoppers get a page made from your goods.
        </Notice>
      )}
      {unplaced.length > 0 && (
        <Muted>{`Developers' blocks show at the end until you place them: ${unplaced.join(", ")}.`}</Muted>
      )}
      <Actions>
        <Button variant="secondary" disabled={isFull} onClick={() => setAdding(true)}>
          <Plus size={18} />
          Add a block
        </Button>
        {isFull && <Muted>{`A page can have ${HOME_LIMITS.blocks} blocks.`}</Muted>}
      </Actions>
      {adding && (
        <AddBlockDialog
          fillers={unplaced}
          onAdd={(block) => insert(block, all.length)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
