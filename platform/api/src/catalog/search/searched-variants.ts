import type { Label, ListedColour, ListedProduct } from "../browsing/listed-product";
import type { OfferTest, Searched } from "../browsing/product-filter";
import { GRADE } from "./grades";
import type { Meaning, Wish } from "./wish";
import { words } from "./words";

/** The colours and sizes that a query asks for. */
export class SearchedVariants implements Searched {
  readonly #meanings: Meaning[][];
  readonly #sizes: Set<Label>;
  readonly #anySize = new Set<number>();
  readonly #grades = new Map<Label, number>();

  constructor(wishes: Wish[]) {
    this.#meanings = wishes.map(({ meanings }) => meanings);
    this.#sizes = new Set(wishes.flatMap(({ sizes }) => sizes));
  }

  readonly isColour = (colour: ListedColour): boolean => this.#gradeOf(colour) > GRADE.none;

  colourGroups({ colours }: ListedProduct): ListedColour[][] {
    const asked = colours.filter(this.isColour);
    if (asked.length < 2) return asked.length === 0 ? [] : [asked];
    const grades = [...new Set(asked.map((colour) => this.#gradeOf(colour)))].sort((a, b) => b - a);
    return grades.map((grade) => asked.filter((colour) => this.#gradeOf(colour) === grade));
  }

  /** For a product that is listed whatever its sizes, such as a Large Tote for `large`. */
  waiveSize(id: number): void {
    this.#anySize.add(id);
  }

  sizeTest({ id }: ListedProduct): OfferTest | undefined {
    return this.#sizes.size === 0 || this.#anySize.has(id) ? undefined : this.#isSize;
  }

  /** Whether a size asked for is in stock, in a colour asked for if the product has one. */
  isInStock(product: ListedProduct): boolean {
    const isSize = this.sizeTest(product);
    if (!isSize) return true;
    const asked = product.colours.filter(this.isColour);
    return (asked.length > 0 ? asked : product.colours).some(({ offers }) => offers.some(isSize));
  }

  readonly #isSize: OfferTest = ({ label, stock }) => stock > 0 && this.#sizes.has(label);

  #gradeOf({ label }: ListedColour): number {
    const known = this.#grades.get(label);
    if (known !== undefined) return known;
    const grade = this.#grade(words(label.name));
    this.#grades.set(label, grade);
    return grade;
  }

  #grade(colour: string[]): number {
    const gradeBy = ({ words: asked, reach }: Meaning): number => {
      const grade = reach.find(([field]) => field === "colour")?.[1];
      return grade && asked.every((word) => colour.includes(word)) ? grade : GRADE.none;
    };
    return this.#meanings.reduce((sum, all) => sum + Math.max(0, ...all.map(gradeBy)), 0);
  }
}
