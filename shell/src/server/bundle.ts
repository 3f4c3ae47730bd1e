import type { ShellServerBundle } from "poshak/internal/federation/render";
import { sharedExports } from "../shared-exports";
import { renderDocument } from "./render-document";

export const sharedModules: ShellServerBundle["sharedModules"] = sharedExports;
export const render: ShellServerBundle["render"] = renderDocument;
