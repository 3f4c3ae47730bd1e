import { expect, test } from "vitest";
import { placeDropdown } from "./place-dropdown";

test.each([
  { screen: "a phone", space: { left: 8, right: 352 }, button: { left: 0, right: 360 } },
  { screen: "a desktop", space: { left: 850, right: 1250 }, button: { left: 730, right: 1230 } },
])("on $screen it clears the button wherever that is, and stays usable", ({ space, button }) => {
  const whole = { ...space, top: 64, bottom: 632 };
  for (let top = -100; top < 700; top += 10) {
    const placed = placeDropdown(whole, { ...button, top, bottom: top + 64 });
    const bottom = placed.top + placed.maxHeight;
    const right = placed.left + space.right - space.left;
    expect(bottom <= top || placed.top >= top + 64 || right <= button.left).toBe(true);
    expect(placed.maxHeight).toBeGreaterThan(240);
    expect(bottom).toBeLessThanOrEqual(whole.bottom);
  }
});
