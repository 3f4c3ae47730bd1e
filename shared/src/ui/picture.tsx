import { clsx } from "clsx";
import { type ReactElement, useCallback, useState } from "react";
import { preload } from "react-dom";
import { isStoredPhoto, photoSrcSet } from "../contracts/photos";
import styles from "./picture.module.css";

interface PictureProps {
  src: string | null | undefined;
  /** Empty when text beside the picture says the same. */
  alt: string;
  /** How wide it is shown, as in `(min-width: 768px) 25vw, 50vw` or `80px`. */
  sizes: string;
  /** The page's main picture: fetched first. */
  priority?: boolean;
  /** On the first screen, beside the main picture. All others are lazy. */
  eager?: boolean;
  className?: string;
}

/** A 4:5 product picture that fills its container's width and never shifts the page. */
export function Picture(props: PictureProps): ReactElement {
  const { src, alt, sizes, priority, eager = priority, className } = props;
  const [failedSrc, setFailedSrc] = useState<string>();

  // A picture that failed before hydration has already fired its error event.
  const noticeEarlyFailure = useCallback(
    (image: HTMLImageElement | null): void => {
      if (src && image?.complete && image.currentSrc && !image.naturalWidth) setFailedSrc(src);
    },
    [src],
  );

  if (!src || src === failedSrc) return <Placeholder alt={alt} className={className} />;
  if (priority && isStoredPhoto(src)) {
    // Named at the top of the document, it is on its way while the inline styles arrive.
    const choice = { type: "image/avif", imageSrcSet: photoSrcSet(src, "avif"), imageSizes: sizes };
    preload(src, { as: "image", fetchPriority: "high", ...choice });
  }
  return (
    <picture className={clsx(styles.frame, className)}>
      {isStoredPhoto(src) && (
        <source type="image/avif" sizes={sizes} srcSet={photoSrcSet(src, "avif")} />
      )}
      <img
        ref={noticeEarlyFailure}
        className={styles.content}
        alt={alt}
        width={750}
        height={938}
        loading={eager ? "eager" : "lazy"}
        decoding={priority ? undefined : "async"}
        fetchPriority={priority ? "high" : undefined}
        sizes={sizes}
        srcSet={photoSrcSet(src, "webp")}
        src={src}
        onError={() => setFailedSrc(src)}
      />
    </picture>
  );
}

function Placeholder({ alt, className }: Pick<PictureProps, "alt" | "className">): ReactElement {
  return (
    <span className={clsx(styles.frame, className)} data-placeholder="">
      <svg
        className={clsx(styles.content, styles.hanger)}
        viewBox="0 0 160 200"
        role="img"
        aria-label={alt}
        aria-hidden={alt === ""}
      >
        <path d="M73 84a7 7 0 1 1 10 6.3c-2 1-3 2.2-3 4.2V97l-29 18c-3 2-2 5 1 5h56c3 0 4-3 1-5L80 97" />
      </svg>
    </span>
  );
}
