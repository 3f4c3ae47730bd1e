import { FRAME, SMALLEST_CROP } from "@poshak/admin-contracts/photo-crop";
import { PHOTO_ASPECT } from "poshak/shared/contracts/photos";
import { type ReactElement, type ReactNode, useState } from "react";
import Cropper, { type Area, type Point } from "react-easy-crop";
import styles from "./crop-stage.module.css";

const MAX_ZOOM = FRAME / SMALLEST_CROP;
export const PER_PERCENT: number = FRAME / 100;
const CENTRE = { x: 0, y: 0 };

interface CropView {
  position: Point;
  zoom: number;
  setPosition(position: Point): void;
  setZoom(zoom: number): void;
  centre(zoom: number): void;
}

export function useCropView(): CropView {
  const [position, setPosition] = useState(CENTRE);
  const [zoom, setZoom] = useState(1);
  function centre(wanted: number): void {
    setPosition(CENTRE);
    setZoom(Math.min(MAX_ZOOM, wanted));
  }
  return { position, zoom, setPosition, setZoom, centre };
}

interface CropStageProps {
  image: string;
  view: CropView;
  /** Areas are in percent of the image. */
  initialArea?: Area;
  onChange(area: Area): void;
  children?: ReactNode;
}

/** The photo moves behind a fixed 4:5 frame, by finger, mouse or arrow keys. */
export function CropStage(props: CropStageProps): ReactElement {
  const { image, view, initialArea, onChange, children } = props;
  return (
    <div className={styles.picker}>
      <div className={styles.stage}>
        <Cropper
          image={image}
          aspect={PHOTO_ASPECT}
          crop={view.position}
          zoom={view.zoom}
          maxZoom={MAX_ZOOM}
          keyboardStep={8}
          initialCroppedAreaPercentages={initialArea}
          cropperProps={{
            role: "application",
            "aria-label": "Crop. The arrow keys move the photo.",
          }}
          onCropChange={view.setPosition}
          onZoomChange={view.setZoom}
          onCropAreaChange={onChange}
        />
      </div>
      <label className={styles.zoom}>
        Zoom
        <input
          type="range"
          min={1}
          max={MAX_ZOOM}
          step={0.02}
          value={view.zoom}
          onChange={({ target }) => view.setZoom(target.valueAsNumber)}
          // Enter would otherwise save the form that is around the dialog.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </label>
      {children}
    </div>
  );
}

/** The cropper measures on the screen's pixels, so its figures may stray a little past the edge. */
export function inFrame(percent: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.round(percent * PER_PERCENT)));
}
