import type { ShopData } from "../core/context";

export async function seedDemo(_shop: ShopData): Promise<void> {}
