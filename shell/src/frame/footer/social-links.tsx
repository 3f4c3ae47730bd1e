import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import styles from "./footer.module.css";

/** The icon set has no brand marks, so these are drawn to match it. */
const NETWORKS = [
  {
    key: "facebook",
    name: "Facebook",
    path: "M10.5 21.4a9.5 9.5 0 1 1 3 0M12 21.5V10.5a3 3 0 0 1 3-3h1M9 13h6.5",
  },
  { key: "twitter", name: "Twitter", path: "M3.5 4h4.5l12.5 16H16zM19 4l-5.5 7M10.5 13 5 20" },
  {
    key: "instagram",
    name: "Instagram",
    path: "M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5m4 5a4 4 0 1 0 .01 0M17 7h.01",
  },
  { key: "tiktok", name: "TikTok", path: "M9.5 12a4.5 4.5 0 1 0 4.5 4.5V3c.5 3.5 2.5 5.2 6 5.5" },
] as const;

/** The spec's shop shows all four, and one that is not set leads nowhere. A label shows its own. */
export function SocialLinks(): ReactElement {
  const { social, menus, demo } = usePage().shop;
  const shown = NETWORKS.filter(({ key }) => social[key] || demo || !menus);
  return (
    <ul className={styles.social}>
      {shown.map(({ key, name, path }) => (
        <li key={key}>
          <a
            {...(social[key]
              ? { href: social[key], rel: "noreferrer" }
              : { role: "link", "aria-disabled": true })}
          >
            <svg
              role="img"
              aria-label={name}
              width={20}
              height={20}
              viewBox="0 0 24 24"
              fill="none"
              stroke="currentColor"
              strokeWidth={1.5}
              strokeLinecap="round"
              strokeLinejoin="round"
            >
              <path d={path} />
            </svg>
          </a>
        </li>
      ))}
    </ul>
  );
}
