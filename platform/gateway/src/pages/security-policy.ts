import { createHash } from "node:crypto";
import type { RenderResult } from "poshak/shared/contracts/render";

type Sources = Record<string, string[]>;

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

const STRIPE_SCRIPTS = ["https://js.stripe.com", "https://*.js.stripe.com"];
const CARD_PAYMENTS: Sources = {
  "script-src": STRIPE_SCRIPTS,
  "frame-src": [...STRIPE_SCRIPTS, "https://hooks.stripe.com"],
  "connect-src": ["https://api.stripe.com"],
};

const LOOPBACK = ["http://localhost:*", "http://127.0.0.1:*"];
const DEVELOPMENT: Sources = {
  "script-src": [...LOOPBACK, "'unsafe-eval'"],
  "style-src": LOOPBACK,
  "img-src": LOOPBACK,
  "media-src": LOOPBACK,
  "font-src": LOOPBACK,
  "connect-src": [...LOOPBACK, "ws://localhost:*", "ws://127.0.0.1:*"],
};

/** Inline scripts are allowed by hash, not by nonce, so that a cached page can carry its policy. */
export function securityPolicy(result: RenderResult, development: boolean): string {
  const layers: Sources[] = [
    BASE,
    { "script-src": result.inlineScripts.map(hashSource) },
    result.cardPayments ? CARD_PAYMENTS : {},
    development ? DEVELOPMENT : {},
  ];
  return Object.keys(BASE)
    .map((directive) => [directive, ...layers.flatMap((layer) => layer[directive] ?? [])].join(" "))
    .join("; ");
}

function hashSource(script: string): string {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}
