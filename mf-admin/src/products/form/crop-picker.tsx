import { type Crop, FRAME, type Framing, SMALLEST_CROP } from "@poshak/admin-contracts/photo-crop";
import { photoAt } from "poshak/shared/contracts/photos";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import type { Area } from "react-easy-crop";
import { CropStage, inFrame, PER_PERCENT, useCropView } from "../../kit/crop-stage";
import { Actions } from "../../kit/layout";

interface CropPickerProps {
  framing: Framing;
  onChange(crop: Crop): void;
}

export function CropPicker({ framing, onChange }: CropPickerProps): ReactElement {
  const view = useCropView();
  return (
    <CropStage
      image={photoAt(framing.wholeUrl, 1200)}
      view={view}
      initialArea={areaOf(framing.crop)}
      onChange={(area) => onChange(cropOf(area))}
    >
      <Actions>
        <Button variant="secondary" size="small" onClick={() => view.centre(1)}>
          Whole photo
        </Button>
        {framing.fillSize < FRAME && (
          <Button
            variant="secondary"
            size="small"
            onClick={() => view.centre(FRAME / framing.fillSize)}
          >
            Fill the frame
          </Button>
        )}
      </Actions>
    </CropStage>
  );
}

function areaOf({ left, top, size }: Crop): Area {
  const side = size / PER_PERCENT;
  return { x: left / PER_PERCENT, y: top / PER_PERCENT, width: side, height: side };
}

function cropOf({ x, y, width, height }: Area): Crop {
  const size = inFrame(Math.max(width, height), SMALLEST_CROP, FRAME);
  return { left: inFrame(x, 0, FRAME - size), top: inFrame(y, 0, FRAME - size), size };
}
