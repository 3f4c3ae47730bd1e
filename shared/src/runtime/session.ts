export const session = {
  get: (): { token: string | null; userId: string | undefined } => ({
    token: null,
    userId: undefined,
  }),
};
