import type { Owner } from "./owner";
import { drawn } from "./saree-goods";
import { picture } from "./test";

const DIAMOND =
  "M50,10 L96,60 L50,110 L4,60 Z M50,22 L85,60 L50,98 L15,60 Z M50,42 l16,18 l-16,18 l-16,-18 Z";

export async function chooseLook(owner: Owner) {
  await owner.openStorefront("Look");
  await owner.page.getByRole("radio", { name: "Heritage" }).check();
  await owner.type({ "Colour code": "#6b1530" });
  await owner.chooseLogo({
    name: "ANCHAL",
    font: "88px 'Poshak Marcellus'",
    ink: "#6b1530",
    mark: DIAMOND,
  });
  await owner.save();
}

export async function writePages(owner: Owner) {
  await owner.openStorefront("Pages");
  await owner.follow("About Us");
  await owner.type({
    Text: [
      "Anchal has bought from the same eleven weaving families since 1987. " +
        "A jamdani takes two of them three months, and each saree carries their names.",
      "১৯৮৭ সাল থেকে আঁচল একই এগারোটি তাঁতি পরিবারের শাড়ি আনছে। প্রতিটি শাড়িতে থাকে তাঁদের নাম।",
    ],
  });
  await owner.illustrate(drawn("801-crimson-detail"), "A jamdani's border");
  await owner.save();
  await owner.openStorefront("Pages");
  await owner.button("Add page").click();
  await owner.type({
    Title: ["Saree care", "শাড়ির যত্ন"],
    Text: ["Wrap it in muslin, and refold it each season.", "মসলিনে মুড়ে রাখুন, প্রতি ঋতুতে ভাঁজ বদলান।"],
  });
  await owner.save();
}

/** Starts from the page that the shop has made from the goods. */
export async function arrangeHome(owner: Owner) {
  await owner.openStorefront("Home page");
  await owner.button("Arrange it myself").click();
  await owner.openBlock("Hero");
  await owner.upload(picture("sarees-hero"));
  await owner.cropForPhones(0.58);
  await owner.type({
    "Small line above": ["The wedding season", "বিয়ের মৌসুম"],
    Heading: ["Woven to be handed down", "প্রজন্ম থেকে প্রজন্মে"],
    Button: ["See the sarees", "শাড়ি দেখুন"],
  });
  await owner.field("Link to").selectOption({ label: "SAREES" });
  await owner.addBlock("Picture with text", {
    Heading: ["Three months on the loom", "তাঁতে তিন মাস"],
    Text: ["Every motif is laid in by hand, from memory.", "প্রতিটি নকশা হাতে তোলা, স্মৃতি থেকে।"],
    Button: ["Caring for yours", "যত্ন নেবেন যেভাবে"],
  });
  await owner.upload(drawn("803-emerald-detail"));
  await owner.field("Link to").selectOption({ label: "Saree care" });
  await owner.button("Move Picture with text: Three months on the loom earlier").click();
  await owner.addBlock("Newsletter", { Heading: ["First sight of new weaves", "নতুন শাড়ির খবর"] });
  await owner.save();
}
