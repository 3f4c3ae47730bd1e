import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { useLocation } from "react-router-dom";
import { LOCALES, type Locale, localePrefix } from "../contracts/locale";
import { isStoredPhoto, PREVIEW_SIZE, photoAt } from "../contracts/photos";

const OPEN_GRAPH_LOCALES: Record<Locale, string> = { en: "en_US", bn: "bn_IN" };
const DEMO_POSTER = "/demo/poster-1280";

interface PageMetaProps {
  /** The shop's name is added. Left out, the name stands alone. */
  title?: string;
  description?: string;
  /** The canonical path and query, with no language prefix. By default, the path on screen. */
  path?: string;
  /** A stored photo or a JPEG for link previews, as a path or a full address. By default, the shop's poster. */
  image?: string | null;
  type?: "website" | "product";
  /** Keeps the page out of search engines. */
  noindex?: boolean;
}

/** The page's head tags. React does not merge them, so a page renders this exactly once. */
export function PageMeta(props: PageMetaProps): ReactElement {
  const { shop, locale, origin } = usePage();
  const { pathname } = useLocation();
  const { description, path = pathname, type = "website", noindex } = props;
  const title = props.title ? `${props.title} | ${shop.name}` : shop.name;
  const { image, width, height } = previewOf(props.image ?? shop.video.poster);
  const addressIn = (language: Locale): string => {
    const prefix = localePrefix(language);
    return origin + prefix + (prefix && path === "/" ? "" : path);
  };
  return (
    <>
      <title>{title}</title>
      {description && <meta name="description" content={description} />}
      {noindex ? (
        <meta name="robots" content="noindex" />
      ) : (
        <>
          <link rel="canonical" href={addressIn(locale)} />
          {LOCALES.map((other) => (
            <link key={other} rel="alternate" hrefLang={other} href={addressIn(other)} />
          ))}
          <link rel="alternate" hrefLang="x-default" href={addressIn("en")} />
          <meta property="og:url" content={addressIn(locale)} />
        </>
      )}
      <meta property="og:type" content={type} />
      <meta property="og:site_name" content={shop.name} />
      <meta property="og:locale" content={OPEN_GRAPH_LOCALES[locale]} />
      <meta property="og:title" content={props.title ?? shop.name} />
      {description && <meta property="og:description" content={description} />}
      {image && (
        <meta property="og:image" content={image.startsWith("/") ? origin + image : image} />
      )}
      {width && <meta property="og:image:width" content={`${width}`} />}
      {height && <meta property="og:image:height" content={`${height}`} />}
      <meta name="twitter:card" content={image ? "summary_large_image" : "summary"} />
    </>
  );
}

/** The largest JPEG of a picture. The size of one on another site is not known. */
function previewOf(url: string): { image: string; width?: number; height?: number } {
  const webp = url.replace(/\.jpg$/, ".webp");
  if (isStoredPhoto(webp)) return { image: photoAt(webp, 1200, "jpg"), ...PREVIEW_SIZE };
  if (webp === `${DEMO_POSTER}.webp`)
    return { image: `${DEMO_POSTER}.jpg`, width: 1280, height: 720 };
  return { image: url };
}
