import type { Block, Home } from "@poshak/admin-contracts/home";
import type { AdminForm } from "../kit/use-admin-form";

export interface Blocks {
  all: Block[];
  /** Replaces the list with what `change` makes of it as it is then. */
  rearrange(change: (blocks: Block[]) => Block[]): void;
  /** By id, because a block may move or go while its picture uploads. */
  change<Kind extends Block>(block: Kind, patch: (latest: Kind) => Partial<Kind>): void;
}

export function useBlocks(form: AdminForm<Home>): Blocks {
  const write = (change: (blocks: Block[]) => Block[]): void =>
    form.setValue("blocks", change(form.getValues("blocks")));
  return {
    all: form.watch("blocks"),
    rearrange(change) {
      // Errors are kept by position.
      form.clearErrors();
      write(change);
    },
    change: (block, patch) =>
      write((blocks) =>
        blocks.map((one) =>
          one.id === block.id ? { ...one, ...patch(one as typeof block) } : one,
        ),
      ),
  };
}
