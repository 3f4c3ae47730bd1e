import clsx from "clsx";
import { Fragment, type ReactElement } from "react";
import { preload } from "react-dom";
import styles from "./block-picture.module.css";
import { srcSetOf } from "./picture-shape";

const PHONE = "(max-width: 767.98px)";
const WIDER = "(min-width: 768px)";

interface BlockPictureProps {
  src: string;
  /** Takes the place of `src` on a phone, which then downloads only this. */
  phoneSrc?: string;
  alt: string;
  sizes: string;
  /** The page's main picture: fetched first. */
  priority?: boolean;
  className?: string | undefined;
}

/** A picture of any shape, which covers the box that the caller gives it. */
export function BlockPicture(props: BlockPictureProps): ReactElement {
  const { src, phoneSrc, alt, sizes, priority, className } = props;
  const crops = phoneSrc
    ? [
        { url: phoneSrc, media: PHONE },
        { url: src, media: WIDER },
      ]
    : [{ url: src, media: undefined }];
  if (priority) for (const { url, media } of crops) preloadCrop(url, media, sizes);
  return (
    <picture className={clsx(styles.frame, className)}>
      {crops.map(({ url, media }) => (
        <Fragment key={media ?? "any"}>
          {srcSetOf(url, "avif") && (
            <source type="image/avif" {...{ media, sizes }} srcSet={srcSetOf(url, "avif")} />
          )}
          {media === PHONE && (
            <source {...{ media, sizes }} srcSet={srcSetOf(url, "webp") ?? url} />
          )}
        </Fragment>
      ))}
      <img
        alt={alt}
        loading={priority ? "eager" : "lazy"}
        fetchPriority={priority ? "high" : undefined}
        sizes={sizes}
        srcSet={srcSetOf(src, "webp")}
        src={src}
      />
    </picture>
  );
}

/** Named at the top of the document, it is on its way while the inline styles arrive. */
function preloadCrop(url: string, media: string | undefined, imageSizes: string): void {
  const imageSrcSet = srcSetOf(url, "avif");
  const choice = imageSrcSet && { type: "image/avif", imageSrcSet, imageSizes };
  preload(url, { as: "image", fetchPriority: "high", media, ...choice });
}
