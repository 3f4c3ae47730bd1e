const en = {
  title: "Welcome to remote-name",
  menus: (names: string[]): string => `This shop's menus: ${names.join(", ")}`,
};

export type Messages = typeof en;
export default en;
