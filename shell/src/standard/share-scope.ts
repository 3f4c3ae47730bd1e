import type { WHOLE_MODULES } from "poshak/internal/federation/libraries";
import { portalContent } from "poshak/internal/page/portal-content";
import React from "react";
import jsxRuntime from "react/jsx-runtime";
import ReactDom from "react-dom";
import ReactDomClient from "react-dom/client";

type Factory = () => unknown;

export interface Shared {
  /** Set once the module has been loaded. */
  lib?: Factory;
  get(): Factory | Promise<Factory>;
}

/** Federation's table of shared modules: by name, then by version. */
export type ShareScope = Record<string, Record<string, Shared>>;

/** A scope for one remote, so that the copies which it adds reach no other. */
export function shareScopeFor(part: string): ShareScope {
  const modules: Record<(typeof WHOLE_MODULES)[number], object> = {
    react: React,
    "react/jsx-runtime": jsxRuntime,
    "react-dom": { ...ReactDom, createPortal: portalsOf(part) },
    "react-dom/client": ReactDomClient,
  };
  return Object.fromEntries(
    Object.entries(modules).map(([name, module]) => [name, onlyVersion(module)]),
  );
}

/**
 * A remote offers its own copy too, and federation may prefer that. The gate has compared the
 * versions, so whichever one the remote offers is made to stand for the shell's module.
 */
function onlyVersion(module: object): ShareScope[string] {
  const { version } = React;
  const lib = (): object => module;
  const value = { version, from: "shell", loaded: true, lib, get: () => lib, shareConfig: {} };
  return new Proxy(
    { [version]: value },
    {
      defineProperty: (versions, key, offer) =>
        Reflect.defineProperty(versions, key, { ...offer, value }),
    },
  );
}

function portalsOf(part: string): typeof ReactDom.createPortal {
  return (children, container, key) =>
    ReactDom.createPortal(portalContent(children, container, part), container, key);
}
