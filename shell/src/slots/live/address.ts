import { localePrefix } from "poshak/shared/contracts/locale";
import { usePage } from "poshak/shared/runtime/page-context";
import { useMemo } from "react";
import { type Location, useLocation } from "react-router-dom";

/** The location that is being rendered, with the language prefix that the router takes off. */
export function useAddress(): Location {
  const location = useLocation();
  const prefix = localePrefix(usePage().locale);
  return useMemo(() => {
    const path = prefix && location.pathname === "/" ? "" : location.pathname;
    return { ...location, pathname: prefix + path };
  }, [location, prefix]);
}
