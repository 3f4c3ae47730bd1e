import type { PublishedLook } from "@poshak/admin-contracts/look";
import { createContext } from "react";

export const PaperLook = createContext<PublishedLook>({ logo: "", tokens: {} });
