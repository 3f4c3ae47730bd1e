// What the shell has anyway comes from it. The rest is bundled into the pages that use it.
// biome-ignore lint/performance/noBarrelFile: it stands for the whole library
export * from "react-router";
export {
  Link,
  Navigate,
  NavLink,
  useHref,
  useLocation,
  useNavigate,
  useSearchParams,
} from "react-router-dom";
