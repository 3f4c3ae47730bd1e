import type { ReactElement } from "react";

const lettering = {
  fontFamily: "Arial, sans-serif",
  fontWeight: 700,
  textAnchor: "middle",
} as const;

export function CardLogos({ label }: { label: string }): ReactElement {
  return (
    <svg role="img" aria-label={label} width="172" height="34" viewBox="0 0 172 34">
      <rect width="52" height="34" rx="3" fill="#fff" />
      <text x="26" y="22" fontSize="15" fontStyle="italic" fill="#1a1f71" {...lettering}>
        VISA
      </text>
      <rect x="60" width="52" height="34" rx="3" fill="#fff" />
      <circle cx="80" cy="17" r="10" fill="#eb001b" />
      <circle cx="92" cy="17" r="10" fill="#f79e1b" fillOpacity="0.9" />
      <rect x="120" width="52" height="34" rx="3" fill="#016fd0" />
      <text x="146" y="21.5" fontSize="12" fill="#fff" {...lettering}>
        AMEX
      </text>
    </svg>
  );
}
