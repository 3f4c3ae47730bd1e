/** The most characters that a contact or help form may send. */
export const MESSAGE_LIMITS = { name: 100, message: 5000 } as const;
