import { api } from "poshak/shared/runtime/api";
import { bus } from "poshak/shared/runtime/bus";
import { cart, useCart } from "poshak/shared/runtime/cart";
import { usePage, usePartMessages } from "poshak/shared/runtime/page-context";
import { session, useSession } from "poshak/shared/runtime/session";
import { createStore, useStore } from "poshak/shared/runtime/stored";
import React from "react";
import jsxRuntime from "react/jsx-runtime";
import ReactDom from "react-dom";
import { toast } from "react-hot-toast/headless";
import {
  Link,
  Navigate,
  NavLink,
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
  },
  "react-hot-toast": { toast },
  rxjs: { filter, Subject },
  "poshak/shared/runtime/api": { api },
  "poshak/shared/runtime/bus": { bus },
  "poshak/shared/runtime/cart": { cart, useCart },
  "poshak/shared/runtime/page-context": { usePage, usePartMessages },
  "poshak/shared/runtime/session": { session, useSession },
  "poshak/shared/runtime/stored": { createStore, useStore },
};
