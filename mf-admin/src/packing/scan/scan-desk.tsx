import type { Scanned } from "@poshak/admin-contracts/packing";
import clsx from "clsx";
import { Camera as CameraIcon, ScanBarcode } from "lucide-react";
import { useStore } from "poshak/shared/runtime/stored";
import { Button } from "poshak/shared/ui/button";
import { Checkbox } from "poshak/shared/ui/choice";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { counted } from "../../kit/counted";
import { Actions, Muted, Stack } from "../../kit/layout";
import { ReturnDialog } from "../../orders/dialogs/return-dialog";
import print from "../../orders/papers/print.module.css";
import { Camera, hasCamera } from "./camera";
import { CodeField } from "./code-field";
import { CourierDialog, usualCourier } from "./courier-dialog";
import { EarlierScans } from "./earlier-scans";
import type { Steps } from "./parcel-step";
import styles from "./scan.module.css";
import { ScanCard } from "./scan-card";
import { parcelOf, refusedParcel } from "./scans";
import { useScanning } from "./use-scanning";

export function ScanDesk(): ReactElement {
  const scanning = useScanning();
  const usual = useStore(usualCourier);
  const field = useRef<HTMLInputElement>(null);
  const [handsOverAtOnce, setHandsOverAtOnce] = useState(false);
  const [usesCamera, setUsesCamera] = useState(false);
  const [dialog, setDialog] = useState<"courier" | "return">();
  const [latest, ...earlier] = scanning.scans;
  const parcel = latest && parcelOf(latest);
  const refused = parcel && refusedParcel(parcel);
  const handedOver = scanning.scans.filter(({ done }) => done === "Handed over").length;

  // biome-ignore lint/correctness/useExhaustiveDependencies: whatever was done, the next scan follows
  useEffect(() => {
    if (!dialog) field.current?.focus({ preventScroll: true });
  }, [dialog, latest, handsOverAtOnce]);

  const courierOf = ({ label }: Scanned): string | null => label.courier ?? (usual || null);
  const read = (code: string): void => scanning.read(code, handsOverAtOnce ? courierOf : undefined);
  const close = (): void => setDialog(undefined);
  const stepsFor = (id: number): Steps => ({
    courierOf,
    chooseCourier: () => setDialog("courier"),
    handOver: (one, courier) => scanning.handOver(id, one, courier),
    takeBack: () => setDialog("return"),
  });

  return (
    <Stack className={clsx(styles.desk, print.text)}>
      <div>
        <CodeField field={field} onCode={read} />
        <Actions className={styles.split}>
          <Checkbox
            label="Hand over as I scan"
            checked={handsOverAtOnce}
            onChange={({ target }) => setHandsOverAtOnce(target.checked)}
          />
          {hasCamera() && (
            <Button variant="quiet" size="small" onClick={() => setUsesCamera(!usesCamera)}>
              <CameraIcon size={16} />
              {usesCamera ? "Stop" : "Camera"}
            </Button>
          )}
        </Actions>
      </div>
      {usesCamera && <Camera isPaused={dialog !== undefined} onCode={read} />}
      {latest ? (
        <ScanCard
          key={latest.id}
          scan={latest}
          steps={stepsFor(latest.id)}
          onChoose={(one) => scanning.choose(latest.id, one)}
        />
      ) : (
        <EmptyState
          icon={<ScanBarcode />}
          title="Ready to scan"
          text="Scan a label to hand its parcel over, or to take it back."
        />
      )}
      <Actions className={styles.split}>
        <Muted>{`${counted(handedOver, "parcel")} handed over`}</Muted>
        <Button variant="quiet" size="small" onClick={() => setDialog("courier")}>
          {usual ? `Unbooked ones go with ${usual}` : "Courier for unbooked ones"}
        </Button>
      </Actions>
      <EarlierScans scans={earlier} onOpen={(code) => scanning.read(code)} />
      {dialog === "courier" && <CourierDialog onClose={close} />}
      {dialog === "return" && latest && parcel && (
        <ReturnDialog
          kind={refused ? "refused" : "return"}
          order={parcel.order}
          parcel={refused}
          onSend={(change) => scanning.takeBack(latest.id, parcel, change).then(close)}
          onClose={close}
        />
      )}
    </Stack>
  );
}
