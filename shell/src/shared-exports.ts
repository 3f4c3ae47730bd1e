import { api } from "poshak/shared/runtime/api";
import { bus } from "poshak/shared/runtime/bus";
import { cart, useCart } from "poshak/shared/runtime/cart";
import { useNeeds, usePage, usePartMessages } from "poshak/shared/runtime/page-context";
import { session, useSession } from "poshak/shared/runtime/session";
import { Slot } from "poshak/shared/runtime/slot";
import { createStore, useStore } from "poshak/shared/runtime/stored";
import React from "react";
import jsxRuntime from "react/jsx-runtime";
import ReactDom from "react-dom";
import { toast } from "react-hot-toast/headless";
import {
  Link,
  Navigate,
  NavLink,
  UNSAFE_LocationContext,
  UNSAFE_NavigationContext,
  UNSAFE_RouteContext,
  useHref,
  useLocation,
  useNavigate,
  useSearchParams,
} from "react-router-dom";
import { filter, Subject } from "rxjs";

/**
 * All that remotes get from the shell, in the browser and on the server. Live remotes depend on
 * these names, so the table only ever grows. Listing exports one by one keeps the rest of each
 * library out of shoppers' downloads.
 */
export const sharedExports: Record<string, object> = {
  react: React,
  "react/jsx-runtime": jsxRuntime,
  "react-dom": ReactDom,
  "react-router-dom": {
    Link,
    Navigate,
    NavLink,
    useHref,
    useLocation,
    useNavigate,
    useSearchParams,
    // The rest of the router is bundled into the pages that use it, and reads these.
    UNSAFE_LocationContext,
    UNSAFE_NavigationContext,
    UNSAFE_RouteContext,
  },
  "react-hot-toast": { toast },
  // For earlier builds. A remote now bundles the operators that it uses.
  rxjs: { filter, Subject },
  "poshak/shared/runtime/api": { api },
  "poshak/shared/runtime/bus": { bus },
  "poshak/shared/runtime/cart": { cart, useCart },
  "poshak/shared/runtime/page-context": { useNeeds, usePage, usePartMessages },
  "poshak/shared/runtime/session": { session, useSession },
  "poshak/shared/runtime/slot": { Slot },
  "poshak/shared/runtime/stored": { createStore, useStore },
};
