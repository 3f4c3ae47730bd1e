import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useEffect, useRef } from "react";
import { Actions, Stack } from "../kit/layout";
import { MoveButtons } from "../kit/move-buttons";
import { TimingFields } from "../storefront/timing";
import { BlockSummary } from "./block-summary";
import { nameBlock } from "./describe-block";
import { BlockFields } from "./fields/block-fields";
import type { BlockProps } from "./fields/block-props";
import styles from "./home.module.css";

interface BlockCardProps extends BlockProps {
  isOpen: boolean;
  onToggle(): void;
  onMove(from: number, to: number): void;
  onRemove(): void;
}

export function BlockCard(props: BlockCardProps): ReactElement {
  const { isOpen, onToggle, onMove, onRemove, ...editing } = props;
  const { form, blocks, block, index, sources } = editing;
  const summary = useRef<HTMLButtonElement>(null);
  const count = blocks.all.length;

  // The card that closes above it, or the dialog that added it, would leave it out of sight.
  useEffect(() => {
    if (!isOpen) return;
    summary.current?.focus({ preventScroll: true });
    summary.current?.scrollIntoView({ block: "start" });
  }, [isOpen]);

  function move(from: number, to: number): void {
    // At either end the pressed button is disabled, and would drop the focus.
    if (to === 0 || to === count - 1) summary.current?.focus();
    onMove(from, to);
  }

  return (
    <li className={styles.card}>
      <div className={styles.head}>
        <button
          ref={summary}
          type="button"
          aria-expanded={isOpen}
          className={styles.summary}
          onClick={onToggle}
        >
          <BlockSummary
            block={block}
            sources={sources}
            isFaulty={Boolean(form.formState.errors.blocks?.[index])}
          />
        </button>
        <MoveButtons name={nameBlock(block, sources)} index={index} count={count} onMove={move} />
      </div>
      {isOpen && (
        // Fields are named by position, so a block that moves needs new ones.
        <Stack key={index} className={styles.fields}>
          <BlockFields {...editing} />
          <TimingFields form={form} prefix={`blocks.${index}.`} />
          <Actions>
            <Button variant="danger" size="small" onClick={onRemove}>
              Remove block
            </Button>
          </Actions>
        </Stack>
      )}
    </li>
  );
}
