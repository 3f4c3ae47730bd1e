import Swiper from "swiper";
import { Autoplay } from "swiper/modules";

const DELAY_MS = 2500;
const SPEED_MS = 600;

/** These match the widths that carousel.module.css gives the slides before Swiper arrives. */
const LAYOUTS = [
  { from: 0, slidesPerView: 1, spaceBetween: 12 },
  { from: 640, slidesPerView: 1, spaceBetween: 20 },
  { from: 768, slidesPerView: 2, spaceBetween: 20 },
  { from: 1024, slidesPerView: 3, spaceBetween: 20 },
];

/**
 * A loop needs a spare slide on each side, or a gap shows; with fewer, it runs back to the start.
 * The widest layout decides for all, since Swiper misplaces slides when a breakpoint ends a loop.
 */
const MIN_TO_LOOP = 5;

export interface Position {
  current: number;
  /** How many places it can stop at. */
  stops: number;
}

/** Takes over slides that are already on screen, wherever the shopper has scrolled them to. */
export function startSwiper(
  element: HTMLElement,
  count: number,
  onMove: (position: Position) => void,
): Swiper {
  const initialSlide = Math.round((element.scrollLeft / element.scrollWidth) * count);
  element.dataset.live = "";
  element.scrollLeft = 0;

  const loop = count >= MIN_TO_LOOP;
  const report = ({ realIndex, snapIndex, snapGrid }: Swiper): void =>
    onMove(
      loop ? { current: realIndex, stops: count } : { current: snapIndex, stops: snapGrid.length },
    );

  return new Swiper(element, {
    modules: [Autoplay],
    initialSlide,
    loop,
    rewind: !loop,
    speed: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : SPEED_MS,
    autoplay: { delay: DELAY_MS, disableOnInteraction: false },
    breakpoints: Object.fromEntries(LAYOUTS.map(({ from, ...layout }) => [from, layout])),
    // Every button of a tile can start a drag, as its picture can.
    focusableElements: "input",
    loopPreventsSliding: false,
    on: { afterInit: report, slideChange: report, resize: report },
  });
}
