import clsx from "clsx";
import { photoSrcSet } from "poshak/shared/contracts/photos";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import styles from "./poster.module.css";

const DEMO_POSTER = /^(\/demo\/poster)-\d+\.webp$/;
const DEMO_WIDTHS = [640, 960, 1280];

/** The still of the shop's video, as the page's main picture. The caller gives it its size. */
export function Poster({ className }: { className: string | undefined }): ReactElement | null {
  const { poster } = usePage().shop.video;
  if (!poster) return null;
  const demo = DEMO_POSTER.exec(poster)?.[1];
  const srcSet = demo
    ? DEMO_WIDTHS.map((width) => `${demo}-${width}.webp ${width}w`).join(", ")
    : photoSrcSet(poster, "webp");
  return (
    <img
      alt=""
      fetchPriority="high"
      sizes="max(100vw, 640px)"
      srcSet={srcSet}
      src={poster}
      className={clsx(styles.poster, className)}
    />
  );
}
