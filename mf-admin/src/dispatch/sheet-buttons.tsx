import type { Courier } from "@poshak/admin-contracts/couriers";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { failureMessage } from "../kit/admin-call";
import { Stack } from "../kit/layout";
import { useReload } from "../kit/use-reload";
import { CourierDownload } from "../orders/queue/export-button";
import { useCouriers } from "../orders/use-couriers";

/** In place of booking, for a shop with no keys: an upload sheet of these orders. */
export function SheetButtons({ ids }: { ids: number[] }): ReactElement {
  const couriers = useCouriers();
  const reload = useReload();
  const [open, setOpen] = useState<{ courier: Courier; ids: string }>();
  function close(): void {
    setOpen(undefined);
    void reload();
  }
  return (
    <>
      {couriers.failed && <Notice tone="danger">{failureMessage(couriers.error)}</Notice>}
      {couriers.value?.map((courier) => (
        <Button
          key={courier.id}
          disabled={ids.length === 0}
          onClick={() => setOpen({ courier, ids: [...new Set(ids)].join() })}
        >
          {`Sheet for ${courier.name}`}
        </Button>
      ))}
      {open && (
        <Dialog title={`Sheet for ${open.courier.name}`} closeLabel="Close" onClose={close}>
          <Stack>
            <CourierDownload courier={open.courier.id} ids={open.ids} />
          </Stack>
        </Dialog>
      )}
    </>
  );
}
