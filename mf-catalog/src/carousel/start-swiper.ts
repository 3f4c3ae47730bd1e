import Swiper from "swiper";
import { Autoplay } from "swiper/modules";
import type { SwiperOptions } from "swiper/types";

const DELAY_MS = 2500;
const SPEED_MS = 600;

/** These match the widths that carousel.module.css gives the slides before Swiper arrives. */
const LAYOUTS = [
  { from: 0, slidesPerView: 1, spaceBetween: 12 },
  { from: 640, slidesPerView: 1, spaceBetween: 20 },
  { from: 768, slidesPerView: 2, spaceBetween: 20 },
  { from: 1024, slidesPerView: 3, spaceBetween: 20 },
];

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

  const report = ({ params, realIndex, snapIndex, snapGrid }: Swiper): void =>
    onMove(
      params.loop
        ? { current: realIndex, stops: count }
        : { current: snapIndex, stops: snapGrid.length },
    );

  return new Swiper(element, {
    modules: [Autoplay],
    initialSlide,
    speed: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : SPEED_MS,
    autoplay: { delay: DELAY_MS, disableOnInteraction: false },
    breakpoints: Object.fromEntries(
      LAYOUTS.map(({ from, ...layout }) => [from, { ...layout, ...wrapping(count, layout) }]),
    ),
    // Every button of a tile can start a drag, as its picture can.
    focusableElements: "input",
    loopPreventsSliding: false,
    on: { afterInit: report, slideChange: report, resize: report },
  });
}

/** A loop needs a spare slide on each side, or a gap shows. With fewer it runs back instead. */
function wrapping(count: number, { slidesPerView }: { slidesPerView: number }): SwiperOptions {
  const loop = count >= slidesPerView + 2;
  return { loop, rewind: !loop };
}
