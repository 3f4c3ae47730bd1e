import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { LinkButton } from "poshak/shared/ui/button";
import type { CSSProperties, ReactElement } from "react";
import { Link } from "react-router-dom";
import { LoopingVideo } from "../video/looping-video";
import { BlockPicture } from "./block-picture";
import styles from "./hero.module.css";
import { aspectOf } from "./picture-shape";
import { Words } from "./words";

/** A picture that is narrower than this stands beside its words, and a wider one under them. */
const LEAST_WIDE_ASPECT = 1.25;
const SCREEN_ASPECT = 16 / 9;
const SIZES = { wide: "100vw", upright: "(min-width: 768px) 40vw, 100vw" };

interface HeroProps {
  hero: HomeBlock<"hero">;
  leads: boolean;
}

export function Hero({ hero, leads }: HeroProps): ReactElement {
  const { picture, phonePicture, secondPicture, video, link, action } = hero;
  const hasWords = Boolean(hero.eyebrow || hero.title || hero.text);
  const layout = layoutOf(hero);
  const aspect = (!video && aspectOf(picture)) || SCREEN_ASPECT;
  const phoneAspect = phonePicture ? (aspectOf(phonePicture) ?? 1) : video ? 1 : aspect;
  const shape = { "--aspect": aspect, "--phone-aspect": phoneAspect } as CSSProperties;
  return (
    <section
      className={clsx(
        styles.hero,
        styles[layout],
        hasWords && styles.worded,
        secondPicture && styles.pair,
      )}
      style={shape}
    >
      {layout !== "plain" && (
        <div className={styles.screen}>
          {picture && (
            <BlockPicture
              src={picture}
              phoneSrc={phonePicture}
              alt={hero.alt}
              sizes={SIZES[layout]}
              priority={leads}
              className={styles.picture}
            />
          )}
          {secondPicture && (
            <BlockPicture
              src={secondPicture}
              alt=""
              sizes={SIZES.upright}
              className={styles.second}
            />
          )}
          {video && <LoopingVideo src={video} className={styles.video} />}
        </div>
      )}
      {hasWords && (
        <Words {...hero} className={styles.words}>
          {link && (
            <LinkButton to={link} className={styles.action}>
              <span>{action}</span>
              <ArrowRight size={18} />
            </LinkButton>
          )}
        </Words>
      )}
      {link && !hasWords && (
        <Link to={link} aria-label={hero.alt || action} className={styles.cover} />
      )}
    </section>
  );
}

function layoutOf(hero: HomeBlock<"hero">): "plain" | "upright" | "wide" {
  if (hero.video) return "wide";
  if (!hero.picture) return "plain";
  const aspect = aspectOf(hero.picture) ?? (hero.isBorrowed ? 0 : SCREEN_ASPECT);
  return aspect < LEAST_WIDE_ASPECT ? "upright" : "wide";
}
