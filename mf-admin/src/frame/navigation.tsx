import type { Staff } from "@poshak/admin-contracts/staff";
import { CircleUser, LogOut } from "lucide-react";
import { Slot } from "poshak/shared/runtime/slot";
import { IconButton } from "poshak/shared/ui/icon-button";
import type { MouseEvent, ReactElement } from "react";
import { toast } from "react-hot-toast";
import { NavLink } from "react-router-dom";
import { adminCall, failureMessage } from "../kit/admin-call";
import { DESTINATIONS } from "./destinations";
import styles from "./navigation.module.css";

interface NavigationProps {
  staff: Staff;
  onNavigate?(): void;
}

export function Navigation({ staff, onNavigate }: NavigationProps): ReactElement {
  const groups = DESTINATIONS.map((group) =>
    group.filter(({ ownerOnly }) => !ownerOnly || staff.role === "owner"),
  ).filter((group) => group.length > 0);
  const followed = ({ target }: MouseEvent): void => {
    if ((target as Element).closest("a")) onNavigate?.();
  };
  return (
    <nav aria-label="Back office" className={styles.navigation}>
      {groups.map((group) => (
        <ul key={group[0]?.to} className={styles.group}>
          {group.map(({ to, label, icon: Icon }) => (
            <li key={to}>
              <NavLink to={to} end={to === "/admin"} className={styles.link} onClick={onNavigate}>
                <Icon size={18} />
                {label}
              </NavLink>
            </li>
          ))}
        </ul>
      ))}
      {/* biome-ignore lint/a11y: it only hears the clicks of its links, by key or by pointer */}
      <div className={styles.fillers} onClick={followed}>
        <Slot name="admin-nav" />
      </div>
      <div className={styles.account}>
        <NavLink
          to="/admin/password"
          title="Change your password"
          className={styles.link}
          onClick={onNavigate}
        >
          <CircleUser size={18} />
          <span className={styles.email}>{staff.email}</span>
        </NavLink>
        <IconButton label="Sign out" onClick={signOut}>
          <LogOut size={18} />
        </IconButton>
      </div>
    </nav>
  );
}

async function signOut(): Promise<void> {
  try {
    await adminCall({ method: "DELETE", path: "/api/v1/admin/session" });
    // A new document, so that nothing which was loaded stays in memory.
    location.assign("/admin/sign-in");
  } catch (error) {
    toast.error(failureMessage(error));
  }
}
