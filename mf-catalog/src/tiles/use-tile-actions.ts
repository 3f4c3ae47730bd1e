import type { ProductTile } from "poshak/shared/api/catalog-model";
import { usePage } from "poshak/shared/runtime/page-context";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import type { TileAction } from "../buying/open-tile";
import { useMessages } from "../messages/use-messages";

export interface TileActions {
  /** The quick view, while it is open. */
  dialog: ReactElement | null;
  pending: { id: number; action: TileAction } | undefined;
  run(tile: ProductTile, action: TileAction): Promise<void>;
}

/** Quick view and Add to Cart for a group of tiles. Their code is fetched by the first use. */
export function useTileActions(): TileActions {
  const { locale } = usePage();
  const messages = useMessages();
  const [dialog, setDialog] = useState<ReactElement | null>(null);
  const [pending, setPending] = useState<TileActions["pending"]>();

  async function run(tile: ProductTile, action: TileAction): Promise<void> {
    if (pending?.id === tile.id) return;
    setPending({ id: tile.id, action });
    try {
      const { openTile } = await import("../buying/open-tile");
      setDialog(await openTile(tile, action, { locale, messages, onClose: () => setDialog(null) }));
    } catch {
      toast.error(messages.failed);
    }
    setPending(undefined);
  }

  return { dialog, pending, run };
}
