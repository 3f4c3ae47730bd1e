import type { Cut } from "@poshak/admin-contracts/banners";
import { FRAME, storedPhotoSchema } from "@poshak/admin-contracts/photo-crop";
import { photoAt, photoUrl } from "poshak/shared/contracts/photos";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import type { Area } from "react-easy-crop";
import { adminCall, failureMessage } from "../../kit/admin-call";
import { CropStage, inFrame, useCropView } from "../../kit/crop-stage";
import { Stack } from "../../kit/layout";
import { newKey } from "../../kit/request-keys";

interface PhoneCropDialogProps {
  photoId: string;
  onCropped(url: string): void;
  onClose(): void;
}

export function PhoneCropDialog({
  photoId,
  onCropped,
  onClose,
}: PhoneCropDialogProps): ReactElement {
  const view = useCropView();
  const [cut, setCut] = useState<Cut>();
  const [sending, setSending] = useState<{ busy?: boolean; failure?: string }>({});

  async function store(): Promise<void> {
    setSending({ busy: true });
    try {
      const path = `/api/v1/admin/photos/${photoId}/cuts`;
      // The same cut always gives the same picture, and a key would refuse a changed one.
      const headers = { "Idempotency-Key": newKey() };
      const reply = await adminCall(
        { method: "POST", path, body: cut, headers },
        storedPhotoSchema,
      );
      onCropped(reply.url);
      onClose();
    } catch (error) {
      setSending({ failure: failureMessage(error) });
    }
  }

  return (
    <Dialog title="Crop for phones" closeLabel="Close" onClose={onClose}>
      <Stack>
        <CropStage
          image={photoAt(photoUrl(photoId), 1200)}
          view={view}
          onChange={(area) => setCut(cutOf(area))}
        />
        {sending.failure && (
          <Notice tone="danger" role="alert">
            {sending.failure}
          </Notice>
        )}
        <Button busy={sending.busy} disabled={!cut} onClick={store}>
          Use this crop
        </Button>
      </Stack>
    </Dialog>
  );
}

function cutOf(area: Area): Cut {
  const [width, height] = [inFrame(area.width, 1, FRAME), inFrame(area.height, 1, FRAME)];
  const [left, top] = [inFrame(area.x, 0, FRAME - width), inFrame(area.y, 0, FRAME - height)];
  return { left, top, width, height };
}
