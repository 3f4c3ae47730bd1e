import clsx from "clsx";
import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from "lucide-react";
import { photoAt } from "poshak/shared/contracts/photos";
import { Dialog } from "poshak/shared/ui/dialog";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./zoom.module.css";

interface ZoomProps {
  pictures: string[];
  first: number;
  name: string;
  onClose(): void;
}

/** The point to look at, as fractions of the picture's width and height. */
interface Point {
  x: number;
  y: number;
}

const MIDDLE: Point = { x: 0.5, y: 0.5 };

export function Zoom({ pictures, first, name, onClose }: ZoomProps): ReactElement {
  const { gallery, close } = useMessages();
  const [index, setIndex] = useState(first);
  const [point, setPoint] = useState<Point>();
  const pane = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!point || !pane.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = pane.current;
    pane.current.scrollTo(
      point.x * scrollWidth - clientWidth / 2,
      point.y * scrollHeight - clientHeight / 2,
    );
  }, [point]);

  const step = (by: number): void => setIndex((index + by + pictures.length) % pictures.length);
  const toggle = (at: Point): void => setPoint(point ? undefined : at);

  return (
    <Dialog
      title={name}
      hideTitle
      placement="full"
      closeLabel={close}
      onClose={onClose}
      className={styles.dialog}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it */}
      <div ref={pane} tabIndex={0} className={clsx(styles.pane, point && styles.magnified)}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the button below does the same */}
        <img
          src={photoAt(pictures[index] ?? "", 1200)}
          alt={`${name}: ${gallery.picture(index + 1)}`}
          onClick={({ nativeEvent: { offsetX, offsetY }, currentTarget: { width, height } }) =>
            toggle({ x: offsetX / width, y: offsetY / height })
          }
        />
      </div>
      <div className={styles.controls}>
        {pictures.length > 1 && (
          <IconButton variant="raised" label={gallery.previous} onClick={() => step(-1)}>
            <ChevronLeft size={20} />
          </IconButton>
        )}
        <IconButton
          variant="raised"
          label={point ? gallery.zoomOut : gallery.zoomIn}
          onClick={() => toggle(MIDDLE)}
        >
          {point ? <ZoomOut size={20} /> : <ZoomIn size={20} />}
        </IconButton>
        {pictures.length > 1 && (
          <IconButton variant="raised" label={gallery.next} onClick={() => step(1)}>
            <ChevronRight size={20} />
          </IconButton>
        )}
      </div>
    </Dialog>
  );
}
