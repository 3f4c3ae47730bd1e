import { createHash } from "node:crypto";
import type { OriginKind } from "poshak/internal/federation/origins";
import type { RenderResult } from "poshak/internal/federation/render";
import type { Sources } from "../options";
import type { ReleaseSet } from "../release";

const SELF = "'self'";
const BASE: Sources = {
  "default-src": [SELF],
  "script-src": [SELF],
  "style-src": [SELF, "'unsafe-inline'"],
  "img-src": [SELF, "https:", "data:", "blob:"],
  "media-src": [SELF, "https:"],
  "font-src": [SELF, "data:"],
  "connect-src": [SELF],
  "frame-src": [SELF],
  "frame-ancestors": [SELF],
  "form-action": [SELF],
  "object-src": ["'none'"],
  "base-uri": ["'none'"],
};

const LOOPBACK = ["http://localhost:*", "http://127.0.0.1:*"];
const DEVELOPMENT: Sources = {
  "script-src": [...LOOPBACK, "'unsafe-eval'"],
  "style-src": LOOPBACK,
  "img-src": LOOPBACK,
  "media-src": LOOPBACK,
  "font-src": LOOPBACK,
  "frame-src": LOOPBACK,
  "connect-src": [...LOOPBACK, "ws://localhost:*", "ws://127.0.0.1:*"],
};

const DIRECTIVES: Record<OriginKind, string> = {
  connect: "connect-src",
  script: "script-src",
  style: "style-src",
  image: "img-src",
  media: "media-src",
  font: "font-src",
  frame: "frame-src",
  form: "form-action",
};

/** Inline scripts are allowed by hash, not by nonce, so that a cached page can carry its policy. */
export function securityPolicy(
  result: RenderResult,
  { grants }: ReleaseSet,
  development: boolean,
  cardOrigins: Sources = {},
): string {
  const layers: Sources[] = [
    BASE,
    { "script-src": result.inlineScripts.map(hashSource) },
    result.cardPayments ? cardOrigins : {},
    ...(result.remotes ?? [])
      .flatMap((part) => grants.get(part)?.origins ?? [])
      .map(({ kind, origin }) => ({ [DIRECTIVES[kind]]: [origin] })),
    development ? DEVELOPMENT : {},
  ];
  return Object.keys(BASE)
    .map((directive) =>
      [directive, ...new Set(layers.flatMap((layer) => layer[directive] ?? []))].join(" "),
    )
    .join("; ");
}

function hashSource(script: string): string {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}
