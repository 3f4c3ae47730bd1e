import clsx from "clsx";
import { ArrowLeft, ArrowRight, Pause, Play } from "lucide-react";
import type { ProductTile } from "poshak/shared/api/catalog-model";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type FocusEvent, type ReactElement, useEffect, useState } from "react";
import { useMessages } from "../messages/use-messages";
import { Tile } from "../tiles/tile";
import { useTileActions } from "../tiles/use-tile-actions";
import styles from "./carousel.module.css";
import { useSwiper } from "./use-swiper";

const PICTURE_SIZES = "(min-width: 1024px) 31vw, (min-width: 768px) 47vw, 92vw";

export function Carousel({ tiles }: { tiles: ProductTile[] }): ReactElement {
  const { carousel } = useMessages();
  const actions = useTileActions();
  const [isPaused, setPaused] = useState(false);
  const [isHovered, setHovered] = useState(false);
  const isHeld = isHovered || actions.dialog !== null || actions.pending !== undefined;
  const { viewport, position, command } = useSwiper(tiles.length, !isPaused && !isHeld);
  useEffect(() => setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches), []);

  /** The keyboard stops the slides, and brings the one that it reaches into view. */
  function followFocus({ target, currentTarget }: FocusEvent<HTMLElement>): void {
    if (!target.matches(":focus-visible")) return;
    setPaused(true);
    command((swiper) => {
      swiper.el.scrollLeft = 0;
      const slide = currentTarget.getBoundingClientRect();
      const frame = swiper.el.getBoundingClientRect();
      if (slide.left >= frame.left - 1 && slide.right <= frame.right + 1) return;
      swiper.slideTo(swiper.slides.indexOf(currentTarget), 0);
    });
  }

  return (
    <>
      <div
        ref={viewport}
        className={clsx("swiper", styles.viewport)}
        onPointerEnter={({ pointerType }) => setHovered(pointerType === "mouse")}
        onPointerLeave={() => setHovered(false)}
      >
        <div className={clsx("swiper-wrapper", styles.track)}>
          {tiles.map((tile) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: it only notices focus inside it
            <div key={tile.id} className={clsx("swiper-slide", styles.slide)} onFocus={followFocus}>
              <Tile tile={tile} actions={actions} sizes={PICTURE_SIZES} />
            </div>
          ))}
        </div>
      </div>
      <div className={styles.controls} data-slides={tiles.length}>
        <div className={styles.pagination}>
          {tiles.slice(0, position.stops).map(({ id }, index) => (
            <button
              key={id}
              type="button"
              aria-label={carousel.goTo(index + 1)}
              aria-current={index === position.current}
              onClick={() => command((swiper) => swiper.slideToLoop(index))}
              data-early
            />
          ))}
        </div>
        <IconButton
          label={isPaused ? carousel.play : carousel.pause}
          onClick={() => setPaused(!isPaused)}
          data-early
        >
          {isPaused ? <Play size={16} /> : <Pause size={16} />}
        </IconButton>
        <IconButton
          variant="outlined"
          label={carousel.previous}
          onClick={() => command((swiper) => swiper.slidePrev())}
          data-early
        >
          <ArrowLeft size={18} />
        </IconButton>
        <IconButton
          variant="outlined"
          label={carousel.next}
          onClick={() => command((swiper) => swiper.slideNext())}
          data-early
        >
          <ArrowRight size={18} />
        </IconButton>
      </div>
      {actions.dialog}
    </>
  );
}
