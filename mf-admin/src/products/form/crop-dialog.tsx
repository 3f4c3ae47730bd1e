import {
  type Crop,
  type Framing,
  framingSchema,
  storedPhotoSchema,
} from "@poshak/admin-contracts/photo-crop";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { Notice } from "poshak/shared/ui/notice";
import { Spinner } from "poshak/shared/ui/spinner";
import { type ReactElement, useState } from "react";
import { adminCall, failureMessage } from "../../kit/admin-call";
import { Stack } from "../../kit/layout";
import { CropPicker } from "./crop-picker";

interface CropDialogProps {
  photoId: string;
  /** With the address of the new crop. */
  onCropped(url: string): void;
  onClose(): void;
}

export function CropDialog(props: CropDialogProps): ReactElement {
  const path = `/api/v1/admin/photos/${props.photoId}`;
  const { value, error, loading, refetch } = useFetched(path, () =>
    adminCall({ path }, framingSchema),
  );
  return (
    <Dialog title="Crop photo" closeLabel="Close" onClose={props.onClose}>
      {loading && <Spinner label="Opening the photo" />}
      {value && <CropChoice {...props} path={path} framing={value} />}
      {!loading && !value && (
        <Stack>
          <Notice tone="danger" role="alert">
            {failureMessage(error)}
          </Notice>
          <Button variant="secondary" onClick={refetch}>
            Retry
          </Button>
        </Stack>
      )}
    </Dialog>
  );
}

function CropChoice(props: CropDialogProps & { path: string; framing: Framing }): ReactElement {
  const { path, framing, onCropped, onClose } = props;
  const [crop, setCrop] = useState<Crop>(framing.crop);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function store(): Promise<void> {
    setBusy(true);
    try {
      const request = { method: "POST", path: `${path}/crops`, body: crop } as const;
      onCropped((await adminCall(request, storedPhotoSchema)).url);
      onClose();
    } catch (error) {
      setFailure(failureMessage(error));
      setBusy(false);
    }
  }

  return (
    <Stack>
      {!framing.hasOriginal && (
        <Notice tone="warning">
          The shop has no original of this photo, so it cannot be cropped wider. To show more of it,
          add the photo again.
        </Notice>
      )}
      <CropPicker framing={framing} onChange={setCrop} />
      {failure && (
        <Notice tone="danger" role="alert">
          {failure}
        </Notice>
      )}
      <Button busy={busy} onClick={store}>
        Use this crop
      </Button>
    </Stack>
  );
}
