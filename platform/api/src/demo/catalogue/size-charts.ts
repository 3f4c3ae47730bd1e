export interface SizeChart {
  sizes: string[];
  /** Each measurement in inches: that of the first size, and the step to the next. */
  inches: Record<string, [first: number, step: number]>;
}

const LETTERS = ["S", "M", "L", "XL", "XXL"];

export const panjabiChart: SizeChart = {
  sizes: ["38", "40", "42", "44", "46"],
  inches: { Chest: [40, 2], Length: [38, 2], Shoulder: [17, 0.5], Sleeve: [23.5, 0.5] },
};

export const shirtChart: SizeChart = {
  sizes: LETTERS,
  inches: { Chest: [38, 2], Length: [28, 1], Shoulder: [17, 0.5], Collar: [14.5, 0.5] },
};

export const knitChart: SizeChart = {
  sizes: LETTERS,
  inches: { Chest: [37, 2], Length: [26.5, 1], Sleeve: [7.5, 0.25] },
};

export const jacketChart: SizeChart = {
  sizes: ["M", "L", "XL", "XXL"],
  inches: { Chest: [41, 2], Length: [26, 1], Shoulder: [17.5, 0.5] },
};

export const trouserChart: SizeChart = {
  sizes: ["30", "32", "34", "36", "38"],
  inches: { Waist: [30, 2], Hip: [38, 2], Length: [39, 0.5], Thigh: [22, 1] },
};

export const kurtiChart: SizeChart = {
  sizes: ["S", "M", "L", "XL"],
  inches: { Bust: [36, 2], Hip: [40, 2], Length: [41, 1], Sleeve: [17, 0.5] },
};

export const palazzoChart: SizeChart = {
  sizes: ["S", "M", "L", "XL"],
  inches: { Waist: [26, 2], Hip: [40, 2], Length: [37, 0.5] },
};

export const sareeChart: SizeChart = {
  sizes: ["One Size"],
  inches: { Length: [216, 0], Width: [46, 0] },
};

export const shawlChart: SizeChart = {
  sizes: ["One Size"],
  inches: { Length: [90, 0], Width: [45, 0] },
};
