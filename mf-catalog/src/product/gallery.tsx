import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { IconButton } from "poshak/shared/ui/icon-button";
import { Picture } from "poshak/shared/ui/picture";
import { type ReactElement, useRef, useState } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./gallery.module.css";

interface GalleryProps {
  pictures: string[];
  name: string;
  sizes: string;
  /** Has no thumbnails, and is not the page's main picture. */
  compact?: boolean;
  className?: string;
  onZoom?(index: number): void;
}

/** A slider made of the browser's own scrolling, so it swipes before any script has arrived. */
export function Gallery(props: GalleryProps): ReactElement {
  const { name, sizes, compact, className, onZoom } = props;
  const { gallery } = useMessages();
  const pictures = props.pictures.length > 0 ? props.pictures : [""];
  const track = useRef<HTMLElement>(null);
  const [current, setCurrent] = useState(0);
  const hasSeveral = pictures.length > 1;

  function show(index: number): void {
    const position = (index + pictures.length) % pictures.length;
    track.current?.scrollTo({ left: position * track.current.clientWidth });
  }

  return (
    <div className={clsx(compact ? styles.compact : styles.full, className)}>
      <div className={styles.stage}>
        <section
          ref={track}
          aria-label={`${gallery.label}: ${name}`}
          tabIndex={hasSeveral && !onZoom ? 0 : undefined}
          className={styles.track}
          onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
            setCurrent(Math.round(scrollLeft / clientWidth))
          }
        >
          {pictures.map((src, index) => (
            <div key={src} className={styles.slide} data-off-screen={index > 0 || undefined}>
              <Picture
                src={src}
                alt={index === 0 ? name : `${name}: ${gallery.picture(index + 1)}`}
                sizes={sizes}
                priority={!compact && index === 0}
              />
              {onZoom && src && (
                <button
                  type="button"
                  aria-label={gallery.zoom}
                  tabIndex={index === current ? 0 : -1}
                  className={styles.zoom}
                  onClick={() => onZoom(index)}
                  data-early
                />
              )}
            </div>
          ))}
        </section>
        {hasSeveral && (
          <div className={styles.controls}>
            <IconButton label={gallery.previous} onClick={() => show(current - 1)} data-early>
              <ChevronLeft size={20} />
            </IconButton>
            <span className={styles.progress}>
              {pictures.map((src, index) => (
                <span key={src} className={clsx(index === current && styles.current)} />
              ))}
            </span>
            <IconButton label={gallery.next} onClick={() => show(current + 1)} data-early>
              <ChevronRight size={20} />
            </IconButton>
          </div>
        )}
      </div>
      {hasSeveral && !compact && (
        <div className={styles.thumbnails}>
          {pictures.map((src, index) => (
            <button
              key={src}
              type="button"
              aria-label={gallery.picture(index + 1)}
              aria-current={index === current}
              onClick={() => show(index)}
              data-early
            >
              <Picture src={src} alt="" sizes="80px" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
