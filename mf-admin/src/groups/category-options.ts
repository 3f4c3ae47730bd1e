import type { AdminMenu } from "@poshak/admin-contracts/groups";

/** Every category, for a select. Two menus may each have one of the same name. */
export function categoryOptions(menus: AdminMenu[]): { value: string; label: string }[] {
  return menus.flatMap((menu) =>
    menu.categories.map(({ id, name }) => ({ value: String(id), label: `${menu.name} / ${name}` })),
  );
}
